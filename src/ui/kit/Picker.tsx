import './picker.css';
import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { type SearchGroup, SearchList } from './SearchList';

interface PickerProps {
  readonly label: string;
  /** Only asked for while the list is open, since it may be long. */
  readonly groups: () => readonly SearchGroup[];
  /** The button that opens it. */
  readonly children: ReactNode;
}

/** A list to search and pick from, which drops from a button. */
export function Picker({ label, groups, children }: PickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const closing = (group: SearchGroup): SearchGroup => ({
    ...group,
    items: group.items.map((item) => ({
      ...item,
      onSelect() {
        setOpen(false);
        item.onSelect();
      },
    })),
  });
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{children}</Popover.Trigger>
      {open && (
        <Popover.Portal>
          <Popover.Content
            className="picker floating"
            aria-label={label}
            align="end"
            sideOffset={4}
            collisionPadding={8}
            onCloseAutoFocus={(event) => {
              // What was picked may have taken the focus for itself.
              if (document.activeElement !== document.body) event.preventDefault();
            }}
          >
            <SearchList label={label} groups={groups().map(closing)} />
          </Popover.Content>
        </Popover.Portal>
      )}
    </Popover.Root>
  );
}
