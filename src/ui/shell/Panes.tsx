import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Group, Panel, Separator, useDefaultLayout, usePanelRef } from 'react-resizable-panels';
import type { Point } from '../../layout';
import { preferences } from '../../storage';
import {
  activeRole,
  foldEditor,
  type State,
  showsFileTree,
  showsTraffic,
  subscribe,
  useStore,
} from '../../store';
import { Canvas } from '../canvas/Canvas';
import { ErrorBoundary, FailureStrip } from '../kit/ErrorBoundary';
import { lazily } from '../kit/lazily';
import { FileTabs } from '../panels/files/FileTabs';
import { Inspector } from '../panels/inspector/Inspector';
import { Palette } from '../panels/palette/Palette';
import { Parameters } from '../panels/parameters/Parameters';
import { UserDataPreview } from '../panels/user-data/UserDataPreview';
import { ContextMenu } from './ContextMenu';
import { EditorFallback } from './Fallbacks';
import { NoticeBar } from './NoticeBar';
import { hasPanelAtRight, hasRoomForBoth, hasRoomForTree, watchWindowWidth } from './window-width';

const LOADING_EDITOR = <p className="empty-state soft">Loading the editor…</p>;

const Editor = lazily(() => import('../editor/Editor'), LOADING_EDITOR);
const FilePanel = lazily(() => import('../panels/files/FilePanel'), <div className="file-panel" />);
const ConflictPanel = lazily(() => import('./disk/ConflictPanel'));
// The panel takes its room before its code has come, since the canvas is fitted to what is left.
const TrafficPanel = lazily(() => import('../panels/traffic/TrafficPanel'), <div className="traffic" />);
const FilePane = lazily(() => import('../panels/files/FilePane'));

/** The text and the canvas: side by side, or as tabs in a narrow window. */
export function Panes(): ReactNode {
  const isWide = useIsWide();
  const showsTree = useShowsTree();
  const showsParameters = useStore((state) => state.showsParameters);
  const hasTraffic = useStore(showsTraffic);
  const showsConflict = useStore(({ disk }) => disk?.question !== undefined);
  return (
    <main className="panes">
      {showsTree && (
        <ErrorBoundary subject="The file tree" fallback={FailureStrip}>
          <FilePanel />
        </ErrorBoundary>
      )}
      <div className="work-area">
        {isWide ? <SideBySide /> : <AsTabs />}
        {showsConflict && (
          <ErrorBoundary subject="The conflict" fallback={FailureStrip}>
            <ConflictPanel />
          </ErrorBoundary>
        )}
        <NoticeBar />
      </div>
      {hasTraffic && (
        <ErrorBoundary subject="The Traffic panel" fallback={FailureStrip}>
          <TrafficPanel />
        </ErrorBoundary>
      )}
      {showsParameters && <Parameters />}
    </main>
  );
}

function useIsWide(): boolean {
  return useSyncExternalStore(watchWindowWidth, () => hasRoomForBoth.matches);
}

function useShowsTree(): boolean {
  const hasSidePanel = useStore(hasPanelAtRight);
  const hasRoom = useSyncExternalStore(watchWindowWidth, () => hasRoomForTree(hasSidePanel));
  return useStore((state) => showsFileTree(state, hasRoom));
}

function SideBySide(): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id: 'panes', storage: preferences });
  const editor = usePanelRef();
  const isFolded = useStore((state) => state.isEditorFolded);
  useEffect(() => {
    if (isFolded !== undefined) editor.current?.[isFolded ? 'collapse' : 'expand']();
  }, [isFolded, editor]);
  // A script or an environment has nothing to show but its text.
  const isTemplate = useStore((state) => activeRole(state) === 'template');
  useEffect(() => void (isTemplate || foldEditor(false)), [isTemplate]);
  useEffect(() => subscribe((state, before) => asksForText(state, before) && foldEditor(false)), []);
  return (
    // The library's cursor is a rule for `*`, which restyles the whole page whenever the pointer crosses the divider.
    <Group defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged} disableCursor>
      <Panel
        id="text"
        defaultSize="33%"
        minSize={220}
        collapsible
        panelRef={editor}
        onResize={({ inPixels }) => foldEditor(inPixels === 0)}
      >
        <TextPane isFolded={isFolded} />
      </Panel>
      <Separator className="divider" aria-label="Divider between text and canvas" />
      <Panel id="canvas" minSize={420}>
        <PicturePane />
      </Panel>
    </Group>
  );
}

/** Whether a change of state wants the user to look at the text pane. */
function asksForText({ shown: { editorCue, previewedServer } }: State, { shown: before }: State): boolean {
  const movesCursor =
    editorCue !== before.editorCue && editorCue?.kind === 'cursor' && editorCue.focus === true;
  return movesCursor || (previewedServer !== undefined && before.previewedServer === undefined);
}

function AsTabs(): ReactNode {
  const [tab, setTab] = useState('canvas');
  useEffect(
    () =>
      subscribe((state, before) => {
        const { canvasCue, showsTemplate } = state;
        if (asksForText(state, before)) setTab('text');
        if (canvasCue !== before.canvasCue && canvasCue?.kind === 'show' && canvasCue.focus) setTab('canvas');
        if (showsTemplate && !before.showsTemplate) setTab('canvas');
      }),
    [],
  );
  return (
    <Tabs.Root className="pane-tabs" value={tab} onValueChange={setTab}>
      <Tabs.List className="tabs" aria-label="Panes">
        <Tabs.Trigger value="canvas">Canvas</Tabs.Trigger>
        <Tabs.Trigger value="text">YAML</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="canvas" forceMount tabIndex={-1}>
        <PicturePane />
      </Tabs.Content>
      <Tabs.Content value="text" forceMount tabIndex={-1}>
        <TextPane />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function TextPane({ isFolded }: { readonly isFolded?: boolean | undefined }): ReactNode {
  const ready = useStore((state) => state.ready);
  const previewedServer = useStore((state) => state.shown.previewedServer);
  const showsTree = useShowsTree();
  const isBinary = useStore((state) => activeRole(state) === 'binary');
  return (
    <section className="pane" aria-label="Text" inert={isFolded}>
      {ready && <FileTabs showsTree={showsTree} />}
      <ErrorBoundary subject="The editor" fallback={EditorFallback}>
        {isBinary ? (
          <p className="empty-state soft">This file is not text.</p>
        ) : ready ? (
          <Editor />
        ) : (
          LOADING_EDITOR
        )}
      </ErrorBoundary>
      {previewedServer !== undefined && (
        <ErrorBoundary subject="The preview">
          <UserDataPreview resource={previewedServer} />
        </ErrorBoundary>
      )}
    </section>
  );
}

function PicturePane(): ReactNode {
  const isTemplate = useStore((state) => activeRole(state) === 'template');
  if (isTemplate) return <CanvasPane />;
  return (
    <div className="pane">
      <ErrorBoundary subject="The file’s summary">
        <FilePane />
      </ErrorBoundary>
    </div>
  );
}

function CanvasPane(): ReactNode {
  const [menuAt, setMenuAt] = useState<Point>();
  return (
    <div className="pane">
      <Palette />
      <ErrorBoundary subject="The canvas">
        <Canvas onContextMenu={setMenuAt} />
      </ErrorBoundary>
      <ErrorBoundary subject="The inspector">
        <Inspector />
      </ErrorBoundary>
      {menuAt && (
        <ContextMenu key={`${menuAt.x} ${menuAt.y}`} at={menuAt} onClose={() => setMenuAt(undefined)} />
      )}
    </div>
  );
}
