import type { ReactNode } from 'react';

export interface MessageProps {
  readonly title: string;
  readonly detail: string;
  readonly children?: ReactNode;
}

/** A message in the middle of an empty pane. */
export function EmptyState({ title, detail, children }: MessageProps): ReactNode {
  return (
    <div className="empty-state" role="status">
      {title && <h2>{title}</h2>}
      <p>{detail}</p>
      {children}
    </div>
  );
}
