import {
  ClipboardCopy,
  Download,
  FileArchive,
  FileCode,
  FileText,
  Hammer,
  Image,
  Link,
  Shapes,
  Terminal,
  Workflow,
} from 'lucide-react';
import { hasDirectives } from '../../../hot/preprocess';
import { activeFile, showOverlay } from '../../../store';
import { exportDiagram, exportFile, exportReport, exportZip } from '../downloads';
import { copyFile, exportBuilt } from '../transfer';
import { type Command, hasNodes } from './command';

export const EXPORT_COMMANDS = {
  file: { label: 'Export YAML', icon: Download, keys: ['Mod+S'], everywhere: true, run: exportFile },
  built: {
    label: 'Export built template',
    icon: Hammer,
    applies: (state) => hasDirectives(activeFile(state).text),
    run: exportBuilt,
  },
  copy: { label: 'Copy the whole file', icon: ClipboardCopy, run: copyFile },
  zip: { label: 'Export zip', icon: FileArchive, run: exportZip },
  link: { label: 'Share link…', icon: Link, run: () => showOverlay({ kind: 'share' }) },
  command: { label: 'openstack stack create…', icon: Terminal, run: () => showOverlay({ kind: 'command' }) },
  htmlReport: { label: 'Export report as HTML', icon: FileCode, run: () => exportReport('html') },
  markdownReport: { label: 'Export report as Markdown', icon: FileText, run: () => exportReport('markdown') },
  svg: { label: 'Export SVG', icon: Shapes, applies: hasNodes, run: () => exportDiagram('svg') },
  png: { label: 'Export PNG', icon: Image, applies: hasNodes, run: () => exportDiagram('png') },
  mermaid: {
    label: 'Export Mermaid',
    icon: Workflow,
    applies: hasNodes,
    run: () => exportDiagram('mermaid'),
  },
} as const satisfies Record<string, Command>;
