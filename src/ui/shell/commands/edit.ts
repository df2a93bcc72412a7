import {
  CircleFadingArrowUp,
  ClipboardPaste,
  LocateFixed,
  Plus,
  Redo2,
  SquareDashed,
  Undo2,
} from 'lucide-react';
import { redo, selectAll, showOverlay, undo } from '../../../store';
import { pasteFromClipboard } from '../transfer';
import { type Command, hasNodes } from './command';

export const EDIT_COMMANDS = {
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['Mod+Z'],
    applies: ({ session }) => session.history.past.length > 0,
    run: undo,
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    applies: ({ session }) => session.history.future.length > 0,
    run: redo,
  },
  add: { label: 'Add a resource…', icon: Plus, keys: ['A'], run: () => showOverlay({ kind: 'types' }) },
  paste: {
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    native: true,
    run: () => void pasteFromClipboard(),
  },
  selectAll: { label: 'Select all', icon: SquareDashed, keys: ['Mod+A'], applies: hasNodes, run: selectAll },
  upgrade: {
    label: 'Upgrade the template’s version…',
    icon: CircleFadingArrowUp,
    applies: ({ shown }) => shown.drawing?.analysis.version !== undefined,
    run: () => showOverlay({ kind: 'upgrade' }),
  },
  failures: {
    label: 'Find Heat’s error…',
    icon: LocateFixed,
    run: () => showOverlay({ kind: 'failures', printed: '' }),
  },
} as const satisfies Record<string, Command>;
