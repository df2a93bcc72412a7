import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StackDetails } from '../../../protocol';
import { isBusy, isDeleted } from '../../../store/cloud/timeline';
import { IconButton } from '../../kit/Button';
import { copyText } from '../../kit/clipboard';

export function Outputs({ stack }: { readonly stack: StackDetails }): ReactNode {
  if (isDeleted(stack)) return <p className="soft">The stack is gone.</p>;
  if (isBusy(stack)) return <p className="soft">They are shown once Heat has finished.</p>;
  if (stack.outputs.length === 0) return <p className="soft">It has no outputs.</p>;
  return (
    <ul className="stack-outputs">
      {stack.outputs
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ name, text, description, error }) => (
          <li key={name} aria-label={name}>
            <div>
              <strong className="truncated">{name}</strong>
              <span className="soft truncated" title={description}>
                {description}
              </span>
              {!error && (
                <IconButton
                  icon={Copy}
                  label={`Copy ${name}`}
                  onClick={() => void copyText(text, `The output ${name}`)}
                />
              )}
            </div>
            {error ? <p className="error-text">{error}</p> : <pre>{text}</pre>}
          </li>
        ))}
    </ul>
  );
}
