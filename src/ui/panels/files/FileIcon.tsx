import {
  FileArchive,
  FileCode,
  FileQuestionMark,
  Globe,
  LayoutTemplate,
  Link,
  SlidersHorizontal,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isUrl } from '../../../hot/model';
import type { FileTreeLeaf } from './rows';

const ICONS = {
  template: [LayoutTemplate, 'compute'],
  environment: [SlidersHorizontal, 'network'],
  other: [FileCode, 'neutral'],
  binary: [FileArchive, 'neutral'],
  copy: [Link, 'external'],
} as const;

export function FileIcon({
  path,
  of: role,
}: {
  readonly path: string;
  readonly of: FileTreeLeaf['role'];
}): ReactNode {
  if (isUrl(path))
    return <Globe className="role-icon" data-family={role === 'copy' ? 'external' : 'neutral'} />;
  if (role === 'absent') return <FileQuestionMark className="severity-icon" data-severity="warning" />;
  const [Icon, family] = ICONS[role];
  return <Icon className="role-icon" data-family={family} />;
}
