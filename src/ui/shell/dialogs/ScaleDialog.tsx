import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import {
  type BuildFailure,
  type BuildResult,
  indexesOf,
  parseScale,
  type Scale,
  type ScaleGroup,
  scaleFault,
  scaleGroupsIn,
} from '../../../hot/preprocess';
import { counted } from '../../../hot/words';
import { buildActive, noteText, openBuilt } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useReading } from '../../kit/reading';
import { downloadBuilt } from '../transfer';

/** With more copies than this, building at each keystroke would hold up the typing. */
const MAX_PREVIEWED_COPIES = 20;

/** What is typed for one family. */
interface ScaleInput {
  readonly family: ScaleGroup;
  readonly count: string;
  readonly skipped: string;
}

/** Scales `Name0` families as tripleo-heat-merge does. The result is a new template, and the source stays. */
export function ScaleDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const resources = useReading()?.template.resources.keys() ?? [];
  const [entries, setEntries] = useState<readonly ScaleInput[]>(() =>
    scaleGroupsIn([...resources]).map((family) => ({ family, count: '1', skipped: '' })),
  );
  const [refusal, setRefusal] = useState<BuildFailure>();
  const settled = useDeferredValue(entries);
  const preview = useMemo(() => {
    const scales = scalesOf(settled);
    const copies = scales?.flatMap(indexesOf).length ?? 0;
    return scales && copies <= MAX_PREVIEWED_COPIES ? buildActive(scales) : undefined;
  }, [settled]);
  const scales = scalesOf(entries);
  const canBuild = scales !== undefined && (refusal ?? preview)?.ok !== false;

  const finish = (use: (built: BuildResult) => void): void => {
    const built = buildActive(scales);
    if (!built.ok) {
      setRefusal(built);
      return;
    }
    onClose();
    use(built);
  };

  return (
    <Dialog title="Scale numbered resources" wide onClose={onClose}>
      <form
        className="scale-form"
        onSubmit={(event) => {
          event.preventDefault();
          finish(openBuilt);
        }}
      >
        {entries.map((entry, index) => (
          <FamilyFields
            key={entry.family.name}
            entry={entry}
            onChange={(changed) => {
              setEntries(entries.with(index, changed));
              setRefusal(undefined);
            }}
          />
        ))}
        {scales && (
          <Preview result={refusal ?? preview} scaled={scales[0]?.name ?? entries[0]?.family.name ?? ''} />
        )}
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button disabled={!canBuild} onClick={() => finish(downloadBuilt)}>
            Download
          </Button>
          <Button look="primary" type="submit" disabled={!canBuild}>
            Open as new work
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function FamilyFields({
  entry,
  onChange,
}: {
  readonly entry: ScaleInput;
  readonly onChange: (entry: ScaleInput) => void;
}): ReactNode {
  const { name, members } = entry.family;
  const scale = scaleOf(entry);
  return (
    <fieldset>
      <legend title={members.join(', ')}>
        <strong>{name}0</strong>{' '}
        <span className="soft">{counted(members.length, 'resource')} in each copy</span>
      </legend>
      <label>
        Count
        <input
          className="input"
          inputMode="numeric"
          data-focus-first
          value={entry.count}
          onChange={({ target }) => onChange({ ...entry, count: target.value })}
        />
      </label>
      <label>
        Skip indexes
        <input
          className="input"
          placeholder="None"
          value={entry.skipped}
          onChange={({ target }) => onChange({ ...entry, skipped: target.value })}
        />
      </label>
      {typeof scale === 'string' ? (
        <output className="error-text">{scale}</output>
      ) : (
        <output className="truncated">
          {indexesOf(scale)
            .map((index) => name + index)
            .join(', ') || 'No copy is left.'}
        </output>
      )}
    </fieldset>
  );
}

interface PreviewProps {
  readonly result: BuildResult | BuildFailure | undefined;
  /** The family to scroll to. */
  readonly scaled: string;
}

function Preview({ result, scaled }: PreviewProps): ReactNode {
  if (!result)
    return <p className="soft">The text is not previewed for more than {MAX_PREVIEWED_COPIES} copies.</p>;
  if (!result.ok)
    return (
      <p className="error-text" role="alert">
        {noteText({ ...result, message: result.reason })}
      </p>
    );
  return (
    <>
      {[...new Set(result.warnings.map(noteText))].map((warning) => (
        <p key={warning} className="soft">
          {warning}
        </p>
      ))}
      <textarea
        ref={(box) => scrollToFamily(box, scaled)}
        className="input"
        aria-label="Built template"
        readOnly
        wrap="off"
        rows={14}
        value={result.text}
      />
    </>
  );
}

/** A real template starts with pages of parameters, which scaling leaves alone. */
function scrollToFamily(box: HTMLTextAreaElement | null, name: string): void {
  if (!box) return;
  const lines = box.value.split('\n');
  const section = lines.findIndex((line) => line.startsWith('resources:'));
  const first = lines.findIndex((line, index) => index > section && line.trimStart().startsWith(name));
  box.scrollTop = Math.max(0, first - 1) * Number.parseFloat(getComputedStyle(box).lineHeight);
}

/** The scale that an entry asks for, or what is wrong with it. */
function scaleOf({ family, count, skipped }: ScaleInput): Scale | string {
  if (!/^\s*\d+\s*$/.test(count)) return 'The count is a whole number.';
  const parsed = parseScale(`${family.name}=${[count, ...(skipped.match(/[^\s,]+/g) ?? [])].join()}`);
  return parsed.ok ? (scaleFault(parsed.scale) ?? parsed.scale) : 'List the indexes to skip, such as 1, 2.';
}

/** Returns the scales that change something, or undefined while an entry is wrong. */
function scalesOf(entries: readonly ScaleInput[]): Scale[] | undefined {
  const scales = entries.map(scaleOf);
  return scales.every((scale) => typeof scale !== 'string')
    ? scales.filter(({ count, skipped }) => count !== 1 || skipped.length > 0)
    : undefined;
}
