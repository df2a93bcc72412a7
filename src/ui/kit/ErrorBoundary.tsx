import { Component, type ReactNode } from 'react';
import { causeOf } from '../../store';
import { Button } from './Button';

interface Props {
  /** What is inside, as the subject of a sentence. */
  readonly subject: string;
  readonly children: ReactNode;
}

/** Keeps a failure in one part of the page from taking the others, and Export, with it. */
export class ErrorBoundary extends Component<Props, { cause: string | undefined }> {
  override state: { cause: string | undefined } = { cause: undefined };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: causeOf(error) };
  }

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause === undefined) return this.props.children;
    return (
      <div className="placard" role="alert">
        <h2>{this.props.subject} has stopped</h2>
        <p>{cause}. Your text is untouched, and Export still works.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
}
