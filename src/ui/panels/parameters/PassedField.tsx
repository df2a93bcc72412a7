import { type ReactNode, useId } from 'react';
import type { Stack } from '../../../hot/evaluate';
import { type LaunchField, type Passed, passedTo } from '../../../hot/preview';

interface PassedFieldProps {
  readonly field: LaunchField;
  readonly stack: Stack;
  /** The resource that uses the template. */
  readonly caller: string;
}

/** A nested template's parameter, with the value that reaches it. That is its caller's to change. */
export function PassedField({ field, stack, caller }: PassedFieldProps): ReactNode {
  const { name, label, description, hidden } = field;
  const id = useId();
  const { source, text } = passedTo(stack, field);
  const origins: Record<Passed['source'], string> = {
    caller: `Passed by ${caller}`,
    environment: 'From an environment’s parameter_defaults',
    default: 'Its own default',
    nobody: `It has no default, and ${caller} does not pass it.`,
  };
  const gap = source === 'nobody' ? 'No value' : hidden ? 'Hidden' : 'Secret, or not known until launch';

  return (
    <div className="parameter" data-passed={source === 'caller'}>
      <div className="parameter-name">
        <label htmlFor={id}>{label}</label>
        {label !== name && <code className="soft truncated">{name}</code>}
      </div>
      <textarea
        id={id}
        className="input"
        readOnly
        rows={Math.min(6, text?.split('\n').length ?? 1)}
        wrap="off"
        value={text ?? ''}
        placeholder={text === undefined ? gap : undefined}
        aria-describedby={`${id}-about`}
      />
      <p id={`${id}-about`} className={source === 'nobody' ? 'complaint' : 'soft'} title={description}>
        {origins[source]}
      </p>
    </div>
  );
}
