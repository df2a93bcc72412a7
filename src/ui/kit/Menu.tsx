import { DropdownMenu } from 'radix-ui';
import { type FocusEvent, type ReactNode, useRef, useState } from 'react';
import type { Point } from '../../layout';
import { restoreFocus } from './focus';

interface MenuProps {
  readonly trigger: ReactNode;
  readonly side?: 'top' | 'bottom';
  readonly align?: 'start' | 'end';
  readonly children: ReactNode;
}

export function Menu({ trigger, align = 'start', side = 'bottom', children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu floating"
          align={align}
          side={side}
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={(event) => {
            // The chosen item may have sent the focus somewhere on purpose.
            if (document.activeElement !== document.body) event.preventDefault();
          }}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuAtProps {
  readonly at: Point;
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A menu at a point of the screen, open for as long as it is rendered. */
export function MenuAt({ at, label, onClose, children }: MenuAtProps): ReactNode {
  const [opener] = useState(document.activeElement);
  const hasOpened = useRef(false);
  // The focus starts on the first item, so that Enter takes the default.
  const onFocus = ({ currentTarget }: FocusEvent<HTMLElement>): void => {
    if (hasOpened.current) return;
    hasOpened.current = true;
    currentTarget.querySelector<HTMLElement>('[role=menuitem]')?.focus();
  };
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger asChild>
        <span aria-hidden className="menu-anchor" style={{ left: at.x, top: at.y }} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu floating"
          align="start"
          collisionPadding={8}
          aria-label={label}
          aria-labelledby={undefined}
          onFocus={onFocus}
          onCloseAutoFocus={(event) => restoreFocus(event, opener)}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  readonly onSelect: () => void;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

export function MenuItem(props: MenuItemProps): ReactNode {
  return <DropdownMenu.Item className="option" {...props} />;
}

export function MenuHeading({ children }: { readonly children: ReactNode }): ReactNode {
  return <DropdownMenu.Label className="menu-heading">{children}</DropdownMenu.Label>;
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="menu-rule" />;
}

/** An option's label, with a second line in smaller type. */
export function OptionLabel({
  label,
  detail,
}: {
  readonly label: string;
  readonly detail?: string | undefined;
}): ReactNode {
  return (
    <span className="option-words">
      <span>{label}</span>
      {detail && <small>{detail}</small>}
    </span>
  );
}
