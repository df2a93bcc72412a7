import { type ReactNode, useState } from 'react';
import { baseName, folderOf, type RootCandidate, rankRoots } from '../../../hot/project';
import { dismissRootQuestion, getState, setRoot, textsOf } from '../../../store';
import { Dialog } from '../../kit/Dialog';
import { type SearchItem, SearchList } from '../../kit/SearchList';
import { FileIcon } from './FileIcon';

const LIMIT = 50;

export function RootDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { files, root } = getState().workspace;
  const [ranked] = useState(() => rankRoots(textsOf(files)));
  const item = ({ path, nests }: RootCandidate): SearchItem => ({
    id: path,
    label: baseName(path),
    detail: folderOf(path),
    icon: <FileIcon path={path} of="template" />,
    note: path === root ? 'the root now' : nests > 0 ? `nests ${nests}` : undefined,
    onSelect: () => {
      onClose();
      setRoot(path);
      dismissRootQuestion();
    },
  });
  const groups = [
    {
      heading: 'Named by no other file',
      items: ranked.filter(({ isNamed }) => !isNamed).map(item),
      limit: LIMIT,
    },
    { heading: 'Nested templates', items: ranked.filter(({ isNamed }) => isNamed).map(item), limit: LIMIT },
  ];
  return (
    <Dialog title="Choose the root template" bare onClose={onClose}>
      <SearchList label="Find the template to launch" groups={groups} />
    </Dialog>
  );
}
