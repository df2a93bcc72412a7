import './nest-dialog.css';
import { Tabs } from 'radix-ui';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { type NestRequest, suggestNesting } from '../../../hot/edits';
import { resolveFile } from '../../../hot/model';
import { lineNumberOf } from '../../../hot/syntax';
import { activeFile, applyNesting, getState, type NestPlan, planNesting } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { SeverityIcon } from '../../kit/icons';
import { useReading } from '../../kit/reading';

interface NestDialogProps {
  readonly selected: readonly string[];
  readonly asGroup: boolean;
  readonly onClose: () => void;
}

/** Moves resources to a nested template, which may be the member of a new group. */
export default function NestDialog({ selected, asGroup, onClose }: NestDialogProps): ReactNode {
  const template = useReading()?.template;
  const [suggested] = useState(() => suggestNesting(template, selected, asGroup, isFileTaken));
  const [request, setRequest] = useState(suggested);
  const [count, setCount] = useState(String(suggested.count));
  const settled = useDeferredValue(request);
  const plan = useMemo(() => planNesting(settled), [settled]);
  const change = (part: Partial<NestRequest>): void => setRequest({ ...request, ...part });
  const toggle = (name: string): void =>
    change({ names: suggested.names.filter((each) => request.names.includes(each) !== (each === name)) });

  return (
    <Dialog title={asGroup ? 'Turn into a group' : 'Extract to nested template'} wide onClose={onClose}>
      <form
        className="nest-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (!applyNesting(request)) onClose();
        }}
      >
        <div className="nest-names">
          <label>
            {asGroup ? 'Group name' : 'Resource name'}
            <input
              className="input"
              spellCheck={false}
              data-focus-first
              value={request.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          </label>
          {(!plan.ok || plan.child) && (
            <label>
              New file
              <input
                className="input"
                spellCheck={false}
                value={request.file}
                onChange={({ target }) => change({ file: target.value })}
              />
            </label>
          )}
          {asGroup && (
            <label>
              Count
              <input
                className="input"
                inputMode="numeric"
                value={count}
                onChange={({ target }) => {
                  setCount(target.value);
                  change({ count: Number(target.value) });
                }}
              />
            </label>
          )}
        </div>
        {asGroup && (
          <label className="check-label">
            <input
              type="checkbox"
              checked={request.scales ?? false}
              onChange={({ target }) => change({ scales: target.checked })}
            />
            Make it a scaling group, which can grow to twice that size
          </label>
        )}
        <fieldset>
          <legend>{asGroup ? 'Each member gets its own' : 'Resources to move'}</legend>
          {suggested.names.map((name) => (
            <label key={name}>
              <input type="checkbox" checked={request.names.includes(name)} onChange={() => toggle(name)} />
              {name}
            </label>
          ))}
        </fieldset>
        {plan.ok ? (
          <Preview plan={plan} name={settled.name} />
        ) : (
          <p className="error-text nest-refusal" role="alert">
            {plan.reason}
          </p>
        )}
        <p className="nest-warning">
          <SeverityIcon severity="warning" />
          If this stack is running, an update replaces these resources: Heat deletes them and creates new
          ones, with new IDs and addresses, and empty disks.
        </p>
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit" disabled={!plan.ok}>
            {asGroup ? 'Make the group' : 'Extract'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function isFileTaken(file: string): boolean {
  const { files, active } = getState().workspace;
  return files.some(({ path }) => path === resolveFile(active, file));
}

function Preview({ plan, name }: { readonly plan: NestPlan; readonly name: string }): ReactNode {
  const { child, text, notes } = plan;
  const own = activeFile().path;
  const box = { className: 'input', readOnly: true, wrap: 'off' } as const;
  return (
    <Tabs.Root key={String(!child)} className="nest-preview" defaultValue={child ? 'child' : 'parent'}>
      <Tabs.List className="tabs" aria-label="Preview">
        {child && <Tabs.Trigger value="child">{child.path}</Tabs.Trigger>}
        <Tabs.Trigger value="parent">{own}</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="child" tabIndex={-1}>
        <textarea {...box} aria-label="The new template" value={child?.text} />
      </Tabs.Content>
      <Tabs.Content value="parent" tabIndex={-1}>
        <textarea
          {...box}
          aria-label="This template afterwards"
          value={text}
          ref={(area) => scrollTo(area, name)}
        />
      </Tabs.Content>
      {notes.map((note) => (
        <p key={note} className="soft">
          {note}
        </p>
      ))}
    </Tabs.Root>
  );
}

function scrollTo(area: HTMLTextAreaElement | null, name: string): void {
  if (!area) return;
  const text = area.value;
  const line = lineNumberOf(text, Math.max(0, text.indexOf(` ${name}:\n`, text.indexOf('\nresources:'))));
  area.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(area).lineHeight);
}
