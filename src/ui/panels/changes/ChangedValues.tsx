import '../../kit/text-diff.css';
import type { ReactNode } from 'react';
import { type ChangedValue, changedValueText } from '../../../hot/impact';

interface ChangedValuesProps {
  readonly values: readonly ChangedValue[];
  /** The resource's path. */
  readonly of: string;
}

export function ChangedValues({ values, of }: ChangedValuesProps): ReactNode {
  return values.map((value) => (
    <div key={changedValueText(value)} className="impact-value">
      <p>{changedValueText(value)}</p>
      {value.lines && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard has to reach that.
        <section className="text-diff" aria-label={`Changes in ${value.name} of ${of}`} tabIndex={0}>
          <pre>
            {value.lines.map((line, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity and no state.
              <span key={index} data-sign={line.charAt(0)}>
                {line}
              </span>
            ))}
          </pre>
        </section>
      )}
    </div>
  ));
}
