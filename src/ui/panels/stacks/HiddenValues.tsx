import type { ReactNode } from 'react';
import { joined } from '../../../hot/words';
import type { UpdatePlan } from '../../../store/cloud/update';

interface HiddenValuesProps {
  readonly plan: UpdatePlan;
  /** The parameters that are to keep the stack's value, although an environment sets them. */
  readonly pinned: readonly string[];
  readonly isDisabled: boolean;
  readonly onPin: (pinned: readonly string[]) => void;
}

/** What an update does to hidden values, with a choice wherever both the stack and an environment have one. */
export function HiddenValues({ plan, pinned, isDisabled, onPin }: HiddenValuesProps): ReactNode {
  const { kept, sent, newDefaults } = plan.hidden;
  const toggle = (name: string): void =>
    onPin(pinned.includes(name) ? pinned.filter((other) => other !== name) : [...pinned, name]);
  return (
    kept.length + sent.length + newDefaults.length > 0 && (
      <div className="hidden-values">
        <p>
          {kept.length > 0 && `Hidden values that stay as the stack has them: ${joined(kept)}. `}
          {sent.length > 0 && `Hidden values that are sent: ${joined(sent)}. `}
          {newDefaults.length > 0 &&
            `Hidden values that change to the template’s new default: ${joined(newDefaults)}.`}
        </p>
        {plan.alsoInFiles.map(({ name, file }) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={!pinned.includes(name)}
              disabled={isDisabled}
              onChange={() => toggle(name)}
            />
            Send {name} from {file}, in place of the stack’s value
          </label>
        ))}
      </div>
    )
  );
}
