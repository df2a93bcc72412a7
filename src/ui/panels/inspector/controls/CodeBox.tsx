import { Maximize2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { nameOf, textOf, typeInto } from '../../../../hot/forms';
import { displayPath } from '../../../../hot/model';
import { sourceAt } from '../../../../hot/syntax';
import { Button, IconButton } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { useFormTemplate } from '../contexts';
import type { ControlProps } from './control';
import { RefusalMessage } from './RefusalMessage';
import { useTextInput } from './text-input';

const MOST_ROWS = 10;

interface CodeBoxProps extends ControlProps {
  /** A script is text; a snippet is YAML, in its author's own words. */
  readonly as: 'lines' | 'snippet';
}

export function CodeBox({ id, field, value, as }: CodeBoxProps): ReactNode {
  const { document } = useFormTemplate();
  const [enlarged, setEnlarged] = useState(false);
  const source =
    as === 'snippet' && value !== undefined && document ? sourceAt(document, field.path) : undefined;
  const { box, refusal, commit } = useTextInput({
    path: field.path,
    kind: as,
    written: textOf(as === 'snippet' ? source : value),
    intent: (text) => typeInto(field, as, text),
    multiline: true,
  });
  const name = nameOf(field);
  const shared = {
    ...box,
    'aria-label': name,
    // Wrapping would hide the indentation, so only a single line is wrapped.
    wrap: box.value.includes('\n') ? 'off' : 'soft',
    onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
      // Escape closes the large box, and must not revert all that was typed in it.
      if (enlarged && event.key === 'Escape') return;
      box.onKeyDown(event);
      keepIndent(event);
    },
  };
  const rows = Math.min(MOST_ROWS, Math.max(box.value.split('\n').length, as === 'lines' ? 3 : 1));

  return (
    <>
      <textarea
        id={id}
        className="input control code"
        rows={rows}
        data-as={as}
        placeholder={as === 'snippet' ? 'YAML' : undefined}
        {...shared}
      />
      <span className="field-extra">
        <IconButton icon={Maximize2} label={`Enlarge ${name}`} onClick={() => setEnlarged(true)} />
      </span>
      {!enlarged && <RefusalMessage refusal={refusal} />}
      {enlarged && (
        <Dialog
          title={displayPath(field.path)}
          wide
          onClose={() => {
            commit();
            setEnlarged(false);
          }}
        >
          {/* The text is only written on closing, so that all the typing is one undo step. */}
          <textarea className="input code enlarged" data-focus-first {...shared} onBlur={undefined} />
          <RefusalMessage refusal={refusal} />
          <div className="dialog-actions">
            <span className="soft enlarged-note">Closing writes your changes, as one undo step.</span>
            <Button look="primary" onClick={() => setEnlarged(!commit())}>
              Done
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Starts a new line under the last. `insertText` keeps the box's own undo working. */
function keepIndent(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.defaultPrevented || event.nativeEvent.isComposing) return;
  const { value, selectionStart } = event.currentTarget;
  const line = value.slice(0, selectionStart).split('\n').at(-1) ?? '';
  const [indent] = /^[ \t]+/.exec(line) ?? [];
  if (indent && document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
}
