import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { aboutField, childField, type FormField, nameWarning } from '../../../../hot/forms';
import type { SearchItem } from '../../../kit/SearchList';

interface AddButtonProps extends ComponentProps<'button'> {
  readonly words: string;
  /** What the button adds to, for screen readers. */
  readonly to?: string;
}

/** Beside rows that are already there, the style sheet leaves only its icon. */
export function AddButton({ words, to, ...rest }: AddButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="field-add"
      aria-label={to ? `${words} to ${to}` : words}
      title={words}
      {...rest}
    >
      <Plus />
      <span>{words}</span>
    </button>
  );
}

/** Keys of a map to pick from, each with its help. */
export function keyItems(
  map: FormField,
  keys: readonly string[],
  onPick: (key: string) => void,
): SearchItem[] {
  return keys.map((key) => {
    const field = childField(map, key);
    return {
      id: key,
      label: key,
      detail: aboutField(field),
      note: nameWarning(field) ?? field.schema?.type,
      onSelect: () => onPick(key),
    };
  });
}
