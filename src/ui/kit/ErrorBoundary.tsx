import './failure.css';
import { Component, type ComponentType, type ReactNode } from 'react';
import { errorMessage } from '../../store';
import { Button } from './Button';
import { LoadFailure } from './lazily';

export interface FallbackProps {
  readonly title: string;
  readonly detail: string;
  readonly retry: () => void;
}

interface Props {
  /** The name of the part, which starts the error message. */
  readonly subject: string;
  /** What is shown after a failure. The default suits a whole pane. */
  readonly fallback?: ComponentType<FallbackProps>;
  readonly children: ReactNode;
}

interface State {
  readonly caught?: { readonly error: unknown } | undefined;
}

/** Keeps a failure in one part of the page from taking the others, and Export, with it. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  private readonly retry = (): void => this.setState({ caught: undefined });

  override render(): ReactNode {
    const { subject, fallback: Fallback = FailureMessage, children } = this.props;
    const { caught } = this.state;
    if (!caught) return children;
    const [happened, cause] =
      caught.error instanceof LoadFailure
        ? ['did not load', 'The network may be down, or the site may have been updated']
        : ['has stopped', errorMessage(caught.error)];
    return (
      <Fallback
        title={`${subject} ${happened}`}
        detail={`${cause}. Your text is untouched, and Export still works.`}
        retry={this.retry}
      />
    );
  }
}

function FailureMessage({ title, detail, retry }: FallbackProps): ReactNode {
  return (
    <div className="empty-state" role="alert">
      <h2>{title}</h2>
      <p>{detail}</p>
      <RecoveryButtons retry={retry} />
    </div>
  );
}

/** A one-line error message, for a part that has no room for a larger one. */
export function FailureStrip({ title, detail, retry }: FallbackProps): ReactNode {
  return (
    <div className="failure-strip" role="alert">
      <p>
        <strong>{title}.</strong> {detail}
      </p>
      <RecoveryButtons retry={retry} />
    </div>
  );
}

export function RecoveryButtons({ retry }: Pick<FallbackProps, 'retry'>): ReactNode {
  return (
    <div className="dialog-actions">
      <Button onClick={retry}>Try again</Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </div>
  );
}
