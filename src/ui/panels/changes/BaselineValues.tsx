import { type ReactNode, useEffect, useId, useRef } from 'react';
import type { LaunchField } from '../../../hot/preview';
import { setBaselineValue, toggleParameters, useChanges, useStore } from '../../../store';
import { Button } from '../../kit/Button';

/**
 * The values that the running stack was given. The new ones are those on trial in the Parameters form.
 * `asked` is the parameter whose box takes the focus.
 */
export function BaselineValues({ asked }: { readonly asked: string | undefined }): ReactNode {
  const fields = useChanges((changes) => changes.fields);
  const showsParameters = useStore((state) => state.showsParameters);
  return (
    <section className="baseline-values" aria-label="Values before the update">
      <h3>
        Values before the update
        {!showsParameters && (
          <Button look="link" onClick={toggleParameters}>
            Values after it…
          </Button>
        )}
      </h3>
      <p className="soft">
        {fields.length === 0
          ? 'The baseline has no parameters.'
          : 'Type what the stack was launched with, if that differs. These are not saved.'}
      </p>
      {fields.map((field) => (
        <Value key={field.name} field={field} isAsked={field.name === asked} />
      ))}
    </section>
  );
}

function Value({ field, isAsked }: { readonly field: LaunchField; readonly isAsked: boolean }): ReactNode {
  const { name, hidden, default: fallback } = field;
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isAsked) box.current?.focus();
  }, [isAsked]);
  const value = useChanges(({ values }) => (Object.hasOwn(values, name) ? values[name] : ''));
  return (
    <div className="baseline-value">
      <label htmlFor={id} className="truncated" title={name}>
        {name}
      </label>
      <input
        id={id}
        ref={box}
        className="input"
        type={hidden ? 'password' : 'text'}
        autoComplete="off"
        spellCheck={false}
        value={value}
        placeholder={fallback === undefined ? 'Not known' : hidden ? 'Its default' : fallback}
        onChange={({ target }) => setBaselineValue(name, target.value || undefined)}
      />
    </div>
  );
}
