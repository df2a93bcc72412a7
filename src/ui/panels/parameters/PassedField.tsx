import { type ReactNode, useId } from 'react';
import { type LaunchField, type Passed, passedTo } from '../../../hot/preview';
import type { ResourceInstance, Stack } from '../../../hot/stack';

interface PassedFieldProps {
  readonly field: LaunchField;
  readonly stack: Stack;
  readonly caller: ResourceInstance;
}

/** A nested template's parameter, with the value that reaches it. That is its caller's to change. */
export function PassedField({ field, stack, caller }: PassedFieldProps): ReactNode {
  const { name, label, description } = field;
  const id = useId();
  const { source, text, isSecret, call } = passedTo(stack, caller, field);
  const origins: Record<Passed['source'], string> = {
    caller: `Passed by ${caller.resource}${call === undefined ? '' : `, from ${call}`}`,
    environment: 'From an environment’s parameter_defaults',
    default: 'Its own default',
    nobody: `It has no default, and ${caller.resource} does not pass it.`,
  };
  const gap = source === 'nobody' ? 'No value' : isSecret ? 'Hidden' : 'Not known until launch';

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
      <p id={`${id}-about`} className={source === 'nobody' ? 'error-text' : 'soft'} title={description}>
        {origins[source]}
      </p>
    </div>
  );
}
