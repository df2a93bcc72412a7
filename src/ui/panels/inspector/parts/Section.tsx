import { type ReactNode, useId } from 'react';

interface SectionProps {
  readonly title: string;
  /** A button at the end of the heading. */
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className="inspector-section" aria-labelledby={id}>
      <div className="section-heading">
        <h3 id={id}>{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}
