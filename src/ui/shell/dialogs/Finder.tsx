import { LayoutTemplate } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { allNodes } from '../../../hot/graph';
import { kindOf } from '../../../hot/kinds';
import { SECTION_NOUNS } from '../../../hot/model';
import { baseName, folderOf, type ProjectIndex } from '../../../hot/project';
import { pathOfNode } from '../../../hot/topology';
import {
  getState,
  goTo,
  goToDrawn,
  goToFile,
  goToPlace,
  type ListedFile,
  listFiles,
  openStarter,
  STARTERS,
  selectionOf,
  useStore,
} from '../../../store';
import type { Drawing } from '../../../worker';
import { Dialog } from '../../kit/Dialog';
import { DeclarationIcon, RoleIcon } from '../../kit/icons';
import { shortcutText } from '../../kit/keys';
import { type SearchGroup, SearchList } from '../../kit/SearchList';
import { FileIcon } from '../../panels/files/FileIcon';
import { useProjectIndex } from '../../panels/files/useProjectIndex';
import { catalogGroups } from '../../panels/palette/catalog-items';
import { applicable, COMMAND_GROUPS, keysOf, VIEW_COMMANDS } from '../commands';

interface FinderProps {
  readonly onClose: () => void;
}

/** Finds any resource, parameter, type or command. */
export function Finder({ onClose }: FinderProps): ReactNode {
  const drawing = useStore((state) => state.shown.drawing);
  // Files may arrive from the disk while the finder is open.
  const files = useStore(listFiles);
  const index = useProjectIndex(files.length > 1);
  const [blocks, types] = catalogGroups(onClose, false);
  // The dialog holds on to the focus, so it has to be gone before a command can move that.
  const closeThen = (run: () => void) => (): void => {
    flushSync(onClose);
    run();
  };
  const groups = [
    ...contentGroups(drawing, closeThen),
    otherResourceGroup(index, closeThen),
    fileGroup(files, closeThen),
    commandGroup(closeThen),
    blocks,
    { ...types, limit: 20 },
  ];
  return (
    <Dialog title={VIEW_COMMANDS.find.label} bare onClose={onClose}>
      <SearchList label="Find a resource, type or command" groups={groups} />
    </Dialog>
  );
}

export function TypeFinder({ onClose }: FinderProps): ReactNode {
  return (
    <Dialog title="Add a resource" bare onClose={onClose}>
      <SearchList label="Search blocks and types" groups={catalogGroups(onClose, false)} />
    </Dialog>
  );
}

type Closing = (run: () => void) => () => void;

function contentGroups(drawing: Drawing | undefined, closeThen: Closing): SearchGroup[] {
  if (!drawing) return [];
  const nodes = allNodes(drawing.graph).map((node) => ({
    id: node.id,
    label: pathOfNode(node),
    detail: node.type ?? node.subtitle,
    icon: <RoleIcon of={node.role} />,
    onSelect: closeThen(() => goToDrawn(node.id, true)),
  }));
  const declarations = drawing.analysis.outline.flatMap(({ section, name }) =>
    section === 'resources'
      ? []
      : {
          id: `${section} ${name}`,
          label: name,
          note: SECTION_NOUNS[section],
          icon: <DeclarationIcon section={section} />,
          onSelect: closeThen(() => goTo(selectionOf(section, name))),
        },
  );
  return [
    { heading: 'On the canvas', items: nodes, limit: 8 },
    { heading: 'In the template', items: declarations, limit: 5 },
  ];
}

function otherResourceGroup(index: ProjectIndex | undefined, closeThen: Closing): SearchGroup {
  const { active, root } = getState().workspace;
  const others = [...(index?.resources ?? [])].filter(([file]) => file !== active);
  const items = others.flatMap(([file, resources]) =>
    Array.from(resources, ([name, type]) => ({
      id: `${file} ${name}`,
      label: name,
      detail: [file, type].filter(Boolean).join(' · '),
      icon: <RoleIcon of={kindOf(type).role} />,
      onSelect: closeThen(() => goToPlace({ file, root, resourcePath: [], path: ['resources', name] })),
    })),
  );
  return { heading: 'In other files', items, limit: 8 };
}

function fileGroup(files: readonly ListedFile[], closeThen: Closing): SearchGroup {
  const others = files.filter(({ path }) => path !== getState().workspace.active);
  const items = others.map(({ path, role }) => ({
    id: path,
    label: baseName(path),
    detail: folderOf(path),
    icon: <FileIcon path={path} of={role} />,
    onSelect: closeThen(() => goToFile(path)),
  }));
  return { heading: 'Files', items, limit: 5 };
}

function commandGroup(closeThen: Closing): SearchGroup {
  const commands = applicable(Object.values(COMMAND_GROUPS).flat())
    .filter((command) => command !== VIEW_COMMANDS.find)
    .map((command) => ({ ...command, keys: keysOf(command) }))
    .map(({ label, icon: Icon, keys, run }) => ({
      id: label,
      label,
      icon: <Icon />,
      note: keys && shortcutText(keys),
      onSelect: closeThen(run),
    }));
  const starters = STARTERS.map((starter) => ({
    id: starter.file,
    label: `New from the starter “${starter.name}”`,
    icon: <LayoutTemplate />,
    onSelect: closeThen(() => void openStarter(starter)),
  }));
  return { heading: 'Commands', items: [...commands, ...starters] };
}
