import type { ReactNode } from 'react';
import { type FormField, nameOf, summary, textOf, typeInto } from '../../../../hot/forms';
import type { Template } from '../../../../hot/model';
import type { Data } from '../../../../hot/syntax';
import { useFormTemplate } from '../contexts';
import type { ControlProps } from './control';
import { RefusalMessage } from './RefusalMessage';
import { useTextInput } from './text-input';

export function TextBox({
  id,
  field,
  value,
  masked,
}: ControlProps & { readonly masked: boolean }): ReactNode {
  const { template } = useFormTemplate();
  const { box, refusal } = useTextInput({
    path: field.path,
    kind: 'line',
    written: textOf(value),
    intent: (text) => typeInto(field, 'line', text),
  });
  const type = field.schema?.type;
  return (
    <>
      <input
        id={id}
        className="input control"
        type={masked ? 'password' : 'text'}
        inputMode={type === 'integer' || type === 'number' ? 'decimal' : 'text'}
        aria-label={nameOf(field)}
        aria-required={field.required}
        placeholder={placeholderFor(template, field, value)}
        {...box}
      />
      <RefusalMessage refusal={refusal} />
    </>
  );
}

/** Running text, which grows as it is typed. Shift+Enter breaks a line. */
export function ProseBox({ id, field, value }: ControlProps): ReactNode {
  const { box, refusal } = useTextInput({
    path: field.path,
    kind: 'lines',
    written: textOf(value),
    intent: (text) => typeInto(field, 'lines', text),
  });
  return (
    <>
      <textarea id={id} className="input control" aria-label={nameOf(field)} rows={2} {...box} />
      <RefusalMessage refusal={refusal} />
    </>
  );
}

/** Returns the placeholder of an empty control. */
export function placeholderFor(template: Template, { schema }: FormField, value: Data | undefined): string {
  if (value === '') return 'empty text';
  if (schema?.default !== undefined) return `${summary(template, schema.default)} (default)`;
  return value === null ? 'null' : 'not set';
}
