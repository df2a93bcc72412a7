import { Tabs } from 'radix-ui';
import { lazy, type ReactNode, Suspense, useEffect, useState, useSyncExternalStore } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import type { Point } from '../../layout';
import { preferences } from '../../storage';
import { showFile, subscribe, useStore } from '../../store';
import { Canvas } from '../canvas/Canvas';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { Inspector } from '../panels/inspector/Inspector';
import { Palette } from '../panels/palette/Palette';
import { Parameters } from '../panels/parameters/Parameters';
import { UserDataPreview } from '../panels/user-data/UserDataPreview';
import { ContextMenu } from './ContextMenu';
import { NoticeBar } from './NoticeBar';

const Editor = lazy(() => import('../editor/Editor'));

const hasRoomForBoth = matchMedia('(min-width: 1024px)');

/** The text and the canvas: side by side, or as tabs in a narrow window. */
export function Panes(): ReactNode {
  const isWide = useSyncExternalStore(watchWidth, () => hasRoomForBoth.matches);
  const showsParameters = useStore((state) => state.showsParameters);
  return (
    <main className="panes">
      <div className="work-area">
        {isWide ? <SideBySide /> : <AsTabs />}
        <NoticeBar />
      </div>
      {showsParameters && <Parameters />}
    </main>
  );
}

function watchWidth(onChange: () => void): () => void {
  hasRoomForBoth.addEventListener('change', onChange);
  return () => hasRoomForBoth.removeEventListener('change', onChange);
}

function SideBySide(): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id: 'panes', storage: preferences });
  return (
    <Group defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
      <Panel id="text" defaultSize="33%" minSize={220} collapsible>
        <TextPane />
      </Panel>
      <Separator className="divider" aria-label="Divider between text and canvas" />
      <Panel id="canvas" minSize={420}>
        <CanvasPane />
      </Panel>
    </Group>
  );
}

function AsTabs(): ReactNode {
  const [tab, setTab] = useState('canvas');
  useEffect(
    () =>
      subscribe(({ editorCue, canvasCue, showsTemplate, previewed }, before) => {
        if (editorCue !== before.editorCue && editorCue?.kind === 'cursor' && editorCue.focus) setTab('text');
        if (canvasCue !== before.canvasCue && canvasCue?.kind === 'show' && canvasCue.focus) setTab('canvas');
        if (previewed !== undefined && before.previewed === undefined) setTab('text');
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
        <CanvasPane />
      </Tabs.Content>
      <Tabs.Content value="text" forceMount tabIndex={-1}>
        <TextPane />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function TextPane(): ReactNode {
  const ready = useStore((state) => state.ready);
  const previewed = useStore((state) => state.previewed);
  const loading = <p className="placard soft">Loading the editor…</p>;
  return (
    <section className="pane" aria-label="Text">
      {ready && <FileTabs />}
      <ErrorBoundary subject="The editor">
        <Suspense fallback={loading}>{ready ? <Editor /> : loading}</Suspense>
      </ErrorBoundary>
      {previewed !== undefined && (
        <ErrorBoundary subject="The preview">
          <UserDataPreview resource={previewed} />
        </ErrorBoundary>
      )}
    </section>
  );
}

function FileTabs(): ReactNode {
  const { files, active } = useStore((state) => state.workspace);
  return (
    <nav className="tabs" aria-label="Files">
      {files.map(({ path }) => (
        <button key={path} type="button" aria-current={path === active} onClick={() => showFile(path)}>
          {path}
        </button>
      ))}
    </nav>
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
