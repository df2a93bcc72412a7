import type { ComponentProps, ReactNode } from 'react';
import { runPageShortcut } from './text-input';

/** The browser's own list, from which undo and Escape still reach the page. */
export function Select(props: ComponentProps<'select'>): ReactNode {
  return (
    <select
      className="input control"
      onKeyDown={(event) => runPageShortcut(event) && event.preventDefault()}
      {...props}
    />
  );
}
