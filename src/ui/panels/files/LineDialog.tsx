import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { lineNumberOf } from '../../../hot/syntax';
import { activeFile, goToLine } from '../../../store';
import { FormDialog } from '../../kit/FormDialog';

/** Moves the cursor to a line of the file on show. It also takes `line:column`, as `hotplate lint` prints that. */
export function LineDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const { text } = activeFile();
  const [, line, column = 1] = /^:?(\d+)(?::(\d+))?:?$/.exec(typed.trim()) ?? [];
  const go = (): undefined => {
    // The dialog holds on to the focus, so it has to be gone before the editor can take that.
    flushSync(onClose);
    goToLine(Number(line), Number(column));
  };
  return (
    <FormDialog
      title="Go to line"
      submitLabel="Go"
      canSubmit={line !== undefined}
      onSubmit={go}
      onClose={onClose}
    >
      <label>
        Line, from 1 to {lineNumberOf(text, text.length)}
        <input
          className="input"
          data-focus-first
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
    </FormDialog>
  );
}
