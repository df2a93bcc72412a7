import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { OptionLabel } from './Menu';
import { type Searchable, search } from './search';

export interface SearchItem extends Searchable {
  /** Unique in its group. */
  readonly id: string;
  readonly icon?: ReactNode;
  /** At the end of the row: a shortcut, or a mark. */
  readonly note?: string | undefined;
  readonly onSelect: () => void;
  readonly onPointerDown?: (event: PointerEvent) => void;
}

export interface SearchGroup {
  readonly heading: string;
  readonly items: readonly SearchItem[];
  /** How many to show at most; the search still looks through all. */
  readonly limit?: number;
}

interface SearchListProps {
  readonly label: string;
  readonly groups: readonly SearchGroup[];
}

/** The limit of a group that sets none. A thousand rows would delay each key in the search box. */
const MOST_LISTED = 200;

/** A search box over groups of options, worked by arrows and Enter. It takes the focus when it appears. */
export function SearchList({ label, groups }: SearchListProps): ReactNode {
  const [query, setQuery] = useState('');
  const [highlighted, setHighlighted] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const found = search(groups, query);
  // Until the user moves, the highlight follows the best match, which may arrive after the query was typed.
  const best = found[0] ? `${found[0].heading} ${found[0].items[0]?.id}` : '';
  // Left to itself, cmdk scrolls to the row that was highlighted before the query changed, wherever that now is.
  const changeQuery = (next: string): void => {
    setQuery(next);
    setHighlighted('');
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each query has its best match at the top.
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = 0;
  }, [query]);
  return (
    <Command
      className="search-list"
      label={label}
      shouldFilter={false}
      vimBindings={false}
      loop
      value={highlighted || best}
      onValueChange={(value) => setHighlighted(value === best ? '' : value)}
    >
      <div className="search-box">
        <Search />
        <Command.Input autoFocus placeholder={label} value={query} onValueChange={changeQuery} />
      </div>
      <Command.List ref={list}>
        <Command.Empty>
          {query ? `Nothing matches “${query}”.` : 'There is nothing to choose from.'}
        </Command.Empty>
        {found.map(({ heading, items, limit = MOST_LISTED }) => (
          <Command.Group key={heading} heading={heading}>
            {items
              .slice(0, limit)
              .map(({ id, label: words, detail, icon, note, onSelect, onPointerDown }) => (
                <Command.Item
                  key={id}
                  className="option"
                  value={`${heading} ${id}`}
                  onSelect={onSelect}
                  onPointerDown={onPointerDown}
                >
                  {icon}
                  <OptionLabel label={words} detail={detail} />
                  {note && <span className="keys">{note}</span>}
                </Command.Item>
              ))}
            {limit === MOST_LISTED && items.length > limit && (
              <Command.Item className="option soft" value={`${heading} more`} disabled>
                {items.length - limit} more: type to find one
              </Command.Item>
            )}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  );
}
