import type { ReactNode } from 'react';
import { nameOf, setField, textOf, toggleItem } from '../../../../hot/forms';
import { isList, wordOf } from '../../../../hot/syntax';
import { useFormTemplate } from '../contexts';
import type { ControlProps } from './control';
import { Select } from './Select';
import { placeholderFor } from './TextBox';

/** One of the allowed values. What is written is offered too, even if it is not among them. */
export function ChoiceBox({ id, field, value, run }: ControlProps): ReactNode {
  const { template } = useFormTemplate();
  const allowed = field.schema?.allowed ?? [];
  const isSet = value !== undefined && value !== null;
  const options =
    isSet && !allowed.some((one) => textOf(one) === textOf(value)) ? [...allowed, value] : allowed;
  return (
    <Select
      id={id}
      aria-label={nameOf(field)}
      data-unset={!isSet}
      value={isSet ? `=${textOf(value)}` : ''}
      onChange={({ target }) => {
        const chosen = options.find((one) => `=${textOf(one)}` === target.value);
        run(setField(field, chosen));
      }}
    >
      {!(isSet && field.required) && <option value="">{placeholderFor(template, field, undefined)}</option>}
      {[...new Set(options.map(textOf))].map((text) => (
        <option key={text} value={`=${text}`}>
          {text || '“”'}
        </option>
      ))}
    </Select>
  );
}

/** Two buttons, for true and false. Neither is pressed while the field is not set. */
export function BooleanBox({ field, value, run }: ControlProps): ReactNode {
  const given = field.schema?.default;
  return (
    <fieldset className="control toggles" aria-label={nameOf(field)}>
      {[true, false].map((option) => (
        <button
          key={wordOf(option)}
          type="button"
          aria-pressed={value === option}
          onClick={() => run(setField(field, option))}
        >
          {wordOf(option)}
        </button>
      ))}
      {typeof value !== 'boolean' && given !== undefined && (
        <span className="soft truncated">default {textOf(given)}</span>
      )}
    </fieldset>
  );
}

/** Any number of the allowed values. */
export function ChoicesBox({ field, value, run }: ControlProps): ReactNode {
  const chosen = value ?? field.schema?.default;
  return (
    <fieldset className="control toggles" aria-label={nameOf(field)}>
      {field.schema?.allowed?.map((option) => (
        <button
          key={textOf(option)}
          type="button"
          aria-pressed={isList(chosen) && chosen.includes(option)}
          onClick={() => run(toggleItem(field, option))}
        >
          {textOf(option)}
        </button>
      ))}
    </fieldset>
  );
}
