import { Info, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { dismissNotice, useStore } from '../../store';
import { Button, IconButton } from '../kit/Button';
import { SeverityIcon } from '../kit/icons';

/**
 * How long a notice stays if it asks nothing of the user. The others stay until they are closed or the text changes.
 */
const PASSING_MS = 6000;

export function NoticeBar(): ReactNode {
  const notice = useStore((state) => state.notice);
  const lastStep = useStore(({ session }) => session.history.past.at(-1));
  useEffect(() => {
    if (notice?.tone !== 'info' || notice.action) return;
    const timer = setTimeout(dismissNotice, PASSING_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notices">
      <p className="unseen" aria-live="polite">
        {lastStep?.cursor ? '' : lastStep?.label}
      </p>
      {notice && (
        <div className="notice floating" role="alert" data-tone={notice.tone}>
          {notice.tone === 'error' ? <SeverityIcon severity="error" /> : <Info />}
          <p>{notice.text}</p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <IconButton icon={X} label="Dismiss" onClick={dismissNotice} />
        </div>
      )}
    </div>
  );
}
