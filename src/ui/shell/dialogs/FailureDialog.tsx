import './remarks.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { launchFor } from '../../../hot/analyse';
import { type LocatedFailure, locateFailures } from '../../../hot/failures';
import { goToFailure, notifyError, rootLaunchOptions, showOverlay } from '../../../store';
import { Dialog } from '../../kit/Dialog';
import { SeverityIcon } from '../../kit/icons';

interface FailureDialogProps {
  readonly printed: string;
  readonly onClose: () => void;
}

/** The page shows the location, so the notice leaves it out. */
const PRINTED_PATH = /\bresources[.[]\S*: (?:: )?/g;

/** Takes what the `openstack` client printed, and lists the places that it means. */
export default function FailureDialog({ printed: pasted, onClose }: FailureDialogProps): ReactNode {
  const [printed, setPrinted] = useState(pasted);
  const settled = useDeferredValue(printed);
  const failures = useMemo(() => {
    const { text, ...options } = rootLaunchOptions();
    return locateFailures(settled, text, launchFor(options));
  }, [settled]);
  const first = failures.find(({ place }) => place);

  const goTo = ({ message, place }: LocatedFailure): void => {
    if (!place) return;
    onClose();
    goToFailure(place);
    const showAll = { label: 'Show the others', run: () => showOverlay({ kind: 'failures', printed }) };
    notifyError(`Heat said: ${message.replace(PRINTED_PATH, '')}`, failures.length > 1 ? showAll : undefined);
  };

  return (
    <Dialog title="Find Heat’s error" wide onClose={onClose}>
      <div className="remarked">
        <textarea
          className="input"
          aria-label="What the openstack command printed"
          placeholder="Paste what openstack stack create, update or failures list printed."
          spellCheck={false}
          rows={7}
          data-focus-first={pasted === '' || !first || undefined}
          value={printed}
          onChange={({ target }) => setPrinted(target.value)}
        />
        {settled.trim() !== '' && failures.length === 0 && (
          <p className="soft">Nothing in this has failed.</p>
        )}
        <ul className="remarks" aria-label="Failures" aria-live="polite">
          {failures.map((failure) => (
            <li key={JSON.stringify(failure)}>
              <button
                type="button"
                disabled={!failure.place}
                data-focus-first={failure === first || undefined}
                onClick={() => goTo(failure)}
              >
                <SeverityIcon severity="error" />
                <span>
                  <strong>{placeText(failure)}</strong>
                  <span className="remark-detail">{failure.message}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function placeText({ place }: LocatedFailure): string {
  if (!place) return 'This message names no place in these files.';
  const names = [...place.via, ...(place.resource === undefined ? [] : [place.resource])];
  return [`${place.file}, line ${place.line}`, names.join(' › ')].filter(Boolean).join(' · ');
}
