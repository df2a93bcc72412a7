import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { MASK } from '../../../hot/evaluate';
import { type GridCell, type LaunchField, takesEmptyText } from '../../../hot/preview';
import { baseName } from '../../../hot/project';
import type { Stack } from '../../../hot/stack';
import { goToFile, registerPendingInput, setEnvironmentValues, showOverlay } from '../../../store';
import { isShortcut } from '../../kit/keys';

interface ValueCellProps {
  readonly field: LaunchField;
  readonly cell: GridCell;
  /** The column's environment, and the root's stack under it. */
  readonly path: string;
  readonly stack: Stack;
  /** A base need not be complete, so nothing is marked as missing in it. */
  readonly isBase: boolean;
}

export function ValueCell({ field, cell, path, stack, isBase }: ValueCellProps): ReactNode {
  const { name, type, hidden, choices } = field;
  const { source, text, origin } = cell;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const isOwn = source === 'own';
  const written = isOwn ? (text ?? '') : '';

  const write = (value: string | undefined): void => {
    const refused = setEnvironmentValues(path, [{ name, type, text: value }], stack);
    setRefusal(refused?.reason);
    if (!refused) setDraft(undefined);
  };
  const writeDraft = (): void => {
    if (draft !== undefined) write(draft === '' ? undefined : draft);
  };
  const leave = useEffectEvent(writeDraft);
  useEffect(() => registerPendingInput(() => leave()), []);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.nativeEvent.isComposing) return;
    if (isShortcut(event.nativeEvent, 'Enter')) {
      event.preventDefault();
      writeDraft();
      focusCellBelow(event.currentTarget);
    } else if (event.key === 'Escape') {
      setDraft(undefined);
      setRefusal(undefined);
    }
  };
  const error = refusal ?? cell.error;
  const isMissing = source === 'missing' && !isBase;
  const hasValue = source !== 'missing' && source !== 'unused';
  const shown = !hasValue ? '' : hidden ? MASK : text === '' ? 'empty text' : text;
  const control = {
    className: 'input',
    'aria-label': `${name} in ${path}`,
    'aria-describedby': id,
    'aria-invalid': error !== undefined,
  };
  const typing = {
    ...control,
    value: draft ?? written,
    placeholder: shown,
    'data-keeps-escape': draft === undefined ? undefined : true,
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      setDraft(value === written ? undefined : value),
    onBlur: writeDraft,
    onKeyDown,
  };
  const open = (): void => {
    showOverlay(undefined);
    if (origin) goToFile(origin.file, origin.line);
  };

  return (
    <td data-source={source} data-missing={isMissing}>
      {hidden ? (
        <input
          type="password"
          autoComplete="off"
          title="It is written to the file as plain text."
          {...typing}
        />
      ) : choices ? (
        <select {...control} value={written} onChange={({ target }) => write(target.value || undefined)}>
          <option value="">{isOwn && text !== '' ? 'Not set here' : shown}</option>
          {[...new Set([...choices, written])].filter(Boolean).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        // An input would flatten a key or a script that is pasted into it.
        <textarea
          rows={Math.min(4, typing.value.split('\n').length)}
          wrap="off"
          spellCheck={false}
          {...typing}
        />
      )}
      <div className="cell-source">
        <span id={id} className="truncated">
          {origin ? (
            <button
              type="button"
              tabIndex={-1}
              title={`Open ${origin.file} at line ${origin.line}`}
              onClick={open}
            >
              {isOwn ? `${origin.section}, line ${origin.line}` : `From ${baseName(origin.file)}`}
            </button>
          ) : isMissing ? (
            'Missing'
          ) : (
            { default: 'Template default', unused: 'Not used', missing: 'Not set', own: '', inherited: '' }[
              source
            ]
          )}
          {cell.isMerged && ', merged'}
        </span>
        {isOwn ? (
          <button
            type="button"
            aria-label={`Remove ${name} from ${path}`}
            onClick={() => write(undefined)}
            tabIndex={hidden || text === '' ? 0 : -1}
          >
            Remove
          </button>
        ) : (
          takesEmptyText(field) &&
          text !== '' && (
            <button
              type="button"
              tabIndex={-1}
              aria-label={`Set ${name} to an empty text in ${path}`}
              onClick={() => write('')}
            >
              Set empty
            </button>
          )
        )}
      </div>
      {cell.losesTo && (
        <p className="cell-warning">The parameters of {baseName(cell.losesTo)} override it.</p>
      )}
      {error && (
        <p className="error-text" role="alert">
          {error}
        </p>
      )}
    </td>
  );
}

function focusCellBelow(control: HTMLElement): void {
  const cell = control.closest('td');
  const below = cell?.parentElement?.nextElementSibling?.children[cell.cellIndex];
  below?.querySelector<HTMLElement>('.input')?.focus();
}
