import { CircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../../hot/impact';
import { setBaselineValue, useChanges, useStore } from '../../../store';
import { Button } from '../../kit/Button';

/** Asks what the stack was launched with, for each parameter that has a value on trial and none in the baseline. */
export function UnknownValues({ onGive }: { readonly onGive: (name: string) => void }): ReactNode {
  const { fields, values, impact } = useChanges();
  const tried = useStore((state) => state.session.trialValues);
  if (!impact || countOf(impact.resources, ({ change }) => change === 'unknown') === 0) return null;
  return fields
    .filter(({ name, default: fallback }) => fallback === undefined && !Object.hasOwn(values, name))
    .filter(({ name }) => Object.hasOwn(tried, name))
    .map(({ name }) => (
      <p key={name} className="changes-question">
        <CircleQuestionMark />
        <span>
          The earlier value of <strong>{name}</strong> is not known. What was the stack launched with?
        </span>
        <Button look="link" aria-label={`Give the earlier value of ${name}`} onClick={() => onGive(name)}>
          Give it…
        </Button>
        <Button
          look="link"
          aria-label={`The same as now, for ${name}`}
          onClick={() => setBaselineValue(name, tried[name])}
        >
          The same as now
        </Button>
      </p>
    ));
}
