import { type ReactNode, useState } from 'react';
import { Button } from './Button';

interface PagedProps<Item> {
  readonly items: readonly Item[];
  /** How many rows are listed at first, and added at a time. */
  readonly size?: number;
  readonly children: (item: Item) => ReactNode;
}

/** The rows of a list that may have a thousand. */
export function Paged<Item>({ items, size = 100, children: rowFor }: PagedProps<Item>): ReactNode {
  const [most, setMost] = useState(size);
  return (
    <>
      {items.slice(0, most).map((item) => rowFor(item))}
      {items.length > most && (
        <li>
          <Button look="link" onClick={() => setMost(most + size)}>
            Show more of the other {items.length - most}
          </Button>
        </li>
      )}
    </>
  );
}
