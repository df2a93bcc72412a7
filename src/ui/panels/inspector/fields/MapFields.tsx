import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  addableKeys,
  childField,
  type FormField,
  nameOf,
  shownKeys,
  takesAnyKey,
} from '../../../../hot/forms';
import { at, type Refusal, refuse } from '../../../../hot/syntax';
import { Picker } from '../../../kit/Picker';
import { useFormTemplate } from '../contexts';
import { NameBox } from '../controls/NameBox';
import { unsavedBeneath } from '../controls/text-input';
import { AddButton, keyItems } from './AddButton';
import type { HasRows } from './row';

export interface MapFieldsProps extends HasRows {
  readonly field: FormField;
  /** What its keys are called, if it is a whole form rather than the value of one field. */
  readonly noun?: string;
  /** Keys that the form shows in some other way. */
  readonly except?: readonly string[];
  readonly firstKey?: string | undefined;
  /** More rows, for what is written elsewhere in the template. */
  readonly children?: ReactNode;
}

/** A row for each key that is set or called for, and a way to add the others. */
export function MapFields({ field, noun, except = [], firstKey, children, Row }: MapFieldsProps): ReactNode {
  const { template } = useFormTemplate();
  const { schema, path } = field;
  const map = at(template.data, ...path);
  const [added, setAdded] = useState(() => [
    ...(firstKey === undefined ? [] : [firstKey]),
    ...unsavedBeneath(path).map(String),
  ]);
  const [newest, setNewest] = useState<string>();
  const [naming, setNaming] = useState(false);

  // Once a key is written in the template, its row follows the template and is no longer pending.
  const waiting = added.filter((key) => at(map, key) === undefined);
  if (waiting.length < added.length) setAdded(waiting);
  const shown = [...new Set([...shownKeys(schema, map), ...waiting])].filter((key) => !except.includes(key));
  const addable = addableKeys(schema, [...shown, ...except]);

  const add = (key: string): Refusal | undefined => {
    if (shown.includes(key)) return refuse(`${key} is already there.`);
    setAdded([...waiting, key]);
    setNewest(key);
    return undefined;
  };
  const words = `Add a ${noun ?? (schema?.fields ? 'field' : 'key')}`;
  const to = nameOf(field);
  const other = { id: '', label: 'Another key…', icon: <Pencil />, onSelect: () => setNaming(true) };

  return (
    <div className={noun ? 'form' : 'control entries'} data-empty={shown.length === 0 && !naming}>
      {shown.map((key) => {
        const child = childField(field, key);
        return (
          <Row
            key={key}
            field={child}
            isNew={key === newest && waiting.includes(key)}
            renamable={!child.schema}
            onDiscard={
              waiting.includes(key) ? () => setAdded(waiting.filter((one) => one !== key)) : undefined
            }
          />
        );
      })}
      {children}
      {naming && (
        <NameBox label={`Name of the ${noun ?? 'key'}`} onName={add} onClose={() => setNaming(false)} />
      )}
      {addable.length > 0 ? (
        <Picker
          label={words}
          groups={() => [
            {
              heading: to || 'Not set',
              items: [...keyItems(field, addable, add), ...(takesAnyKey(schema) ? [other] : [])],
            },
          ]}
        >
          <AddButton words={words} to={to} />
        </Picker>
      ) : (
        takesAnyKey(schema) && <AddButton words={words} to={to} onClick={() => setNaming(true)} />
      )}
    </div>
  );
}
