import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { IconButton } from './Button';
import { restoreFocus } from './focus';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** The content fills the dialog, and the title is only for screen readers. */
  readonly bare?: boolean;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The focus starts on what has `data-focus-first`. */
export function Dialog({ title, onClose, bare = false, wide = false, children }: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="scrim" onClick={onClose} />
        <Radix.Content
          className="dialog floating"
          data-wide={wide}
          aria-describedby={undefined}
          // The scrim closes it on a click instead. A press may be the second half of the double click that opened it.
          onPointerDownOutside={(event) => event.preventDefault()}
          onEscapeKeyDown={leaveEscapeToField}
          onOpenAutoFocus={focusFirst}
          onCloseAutoFocus={(event) => restoreFocus(event, opener)}
        >
          {bare ? (
            <>
              <Radix.Title className="unseen">{title}</Radix.Title>
              {children}
            </>
          ) : (
            <>
              <div className="dialog-heading">
                <Radix.Title className="truncated">{title}</Radix.Title>
                <IconButton icon={X} label="Close" onClick={onClose} />
              </div>
              <div className="dialog-body">{children}</div>
            </>
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A field with `data-keeps-escape` uses that key to drop what was typed, so the dialog stays open. */
function leaveEscapeToField(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.hasAttribute('data-keeps-escape'))
    event.preventDefault();
}

function focusFirst(opening: Event): void {
  const first =
    opening.target instanceof Element && opening.target.querySelector<HTMLElement>('[data-focus-first]');
  if (!first) return;
  opening.preventDefault();
  first.focus();
  if (first instanceof HTMLInputElement) first.select();
}
