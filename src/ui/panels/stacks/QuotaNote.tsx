import type { ReactNode } from 'react';
import type { QuotaCheck } from '../../../hot/launch';
import { Caution } from './parts';

interface QuotaNoteProps {
  readonly quota: QuotaCheck;
  /** Shown beneath the shortages, if there are any. */
  readonly children?: ReactNode;
}

/** Says whether a create or update fits the project's free quota. */
export function QuotaNote({ quota: { shortages, isComplete }, children }: QuotaNoteProps): ReactNode {
  if (shortages.length === 0)
    return (
      <p className="soft">
        {isComplete
          ? 'It fits the project’s free quota.'
          : 'Not all of it could be compared with the project’s quota.'}
      </p>
    );
  return (
    <Caution>
      <p>
        <strong>This {shortages.some(({ isSure }) => isSure) ? 'is' : 'may be'} over quota.</strong>
      </p>
      {shortages.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {children}
    </Caution>
  );
}
