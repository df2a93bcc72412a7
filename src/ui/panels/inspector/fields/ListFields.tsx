import { type ReactNode, useState } from 'react';
import { addableKeys, childField, type FormField, nameOf, shownKeys } from '../../../../hot/forms';
import { at, children } from '../../../../hot/syntax';
import { Picker } from '../../../kit/Picker';
import { useFormTemplate } from '../contexts';
import { unsavedBeneath } from '../controls/text-input';
import { AddButton, keyItems } from './AddButton';
import type { HasRows } from './row';

/** An item that has a row, and is not in the template until something in it is filled in. */
interface PendingItem {
  readonly index: number;
  readonly firstKey?: string;
  readonly isNew?: boolean;
}

export function ListFields({ field, Row }: HasRows & { readonly field: FormField }): ReactNode {
  const { template } = useFormTemplate();
  const { length } = children(at(template.data, ...field.path));
  const [waiting, setWaiting] = useState<PendingItem | undefined>(() =>
    unsavedBeneath(field.path).includes(length) ? { index: length } : undefined,
  );
  if (waiting && waiting.index !== length) setWaiting(undefined);

  const next = childField(field, length);
  // An item that calls for no key of its own begins with the choice of one.
  const firstKeys = shownKeys(next.schema, undefined).length === 0 ? addableKeys(next.schema, []) : [];
  const button = { words: 'Add an item', to: nameOf(field), disabled: waiting !== undefined };
  const start = (firstKey?: string): void => setWaiting({ index: length, isNew: true, firstKey });
  const items = Array.from({ length: length + (waiting ? 1 : 0) }, (_, index) => childField(field, index));

  return (
    <div className="control items" data-empty={items.length === 0}>
      {items.map((item, index) => (
        <Row
          key={nameOf(item)}
          field={item}
          {...(index === length && {
            isNew: waiting?.isNew,
            firstKey: waiting?.firstKey,
            onDiscard: () => setWaiting(undefined),
          })}
        />
      ))}
      {firstKeys.length > 0 ? (
        <Picker
          label="Add an item"
          groups={() => [{ heading: 'Start it with', items: keyItems(next, firstKeys, start) }]}
        >
          <AddButton {...button} />
        </Picker>
      ) : (
        <AddButton {...button} onClick={() => start()} />
      )}
    </div>
  );
}
