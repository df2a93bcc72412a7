import type { ReactNode } from 'react';

export interface MessageProps {
  readonly title: string;
  readonly detail: string;
  readonly children?: ReactNode;
}

/** Words in the middle of an empty canvas. */
export function Placard({ title, detail, children }: MessageProps): ReactNode {
  return (
    <div className="placard" role="status">
      {title && <h2>{title}</h2>}
      <p>{detail}</p>
      {children}
    </div>
  );
}
