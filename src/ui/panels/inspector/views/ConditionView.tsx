import { Split } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import {
  comparableParameters,
  comparedField,
  comparisonIn,
  comparisonOf,
  conditionField,
  setComparison,
  usedBy,
} from '../../../../hot/forms';
import { stackOf } from '../../../../hot/stack';
import { useFormTemplate } from '../contexts';
import { RefusalMessage, useTryIntent } from '../controls/RefusalMessage';
import { Select } from '../controls/Select';
import { FieldRow } from '../fields/FieldRow';
import { Diagnostics } from '../parts/Diagnostics';
import { FormLayout } from '../parts/FormLayout';
import { Badge, Relations } from '../parts/Links';
import { Section } from '../parts/Section';

const HINT = { title: 'Condition', about: 'A test of the parameters, which decides what is created.' };

export function ConditionView({ name }: { readonly name: string }): ReactNode {
  const { template } = useFormTemplate();
  const outcome = stackOf(template).evaluator.condition(name);
  const subtitle = outcome === undefined ? 'Condition' : `Condition, ${outcome} with the present values`;
  return (
    <FormLayout badge={<Badge icon={Split} />} title={name} subtitle={subtitle} named hint={HINT}>
      <Diagnostics section="conditions" name={name} />
      <div className="form">
        <ComparisonFields name={name} />
        <FieldRow field={conditionField(name)} />
      </div>
      <Section title="Used by">
        <Relations relations={usedBy(template, 'conditions', name)} none="Nothing in this file." />
      </Section>
    </FormLayout>
  );
}

/** Edits an `equals` condition without YAML. It is hidden for any other expression, which it could only overwrite. */
function ComparisonFields({ name }: { readonly name: string }): ReactNode {
  const { template } = useFormTemplate();
  const id = useId();
  const [run, refusal] = useTryIntent();
  const written = template.conditions.get(name);
  const comparison = comparisonIn(template, written);
  if (!comparison && typeof written !== 'boolean') return null;
  const parameters = new Set([
    ...comparableParameters(template),
    ...(comparison ? [comparison.parameter] : []),
  ]);
  const [is, isNot] = comparison?.value === undefined ? ['is true', 'is false'] : ['equals', 'differs from'];
  const compared = comparison?.value === undefined ? undefined : comparedField(template, name, comparison);

  return (
    <>
      <div className="plain-field">
        <label htmlFor={id}>true when</label>
        <Select
          id={id}
          data-unset={!comparison}
          value={comparison?.parameter ?? ''}
          onChange={({ target }) =>
            run(setComparison(name, comparisonOf(template, target.value, comparison?.negated ?? false)))
          }
        >
          {!comparison && <option value="">choose a parameter</option>}
          {[...parameters].map((parameter) => (
            <option key={parameter}>{parameter}</option>
          ))}
        </Select>
        {comparison && (
          <Select
            aria-label="Test"
            value={comparison.negated ? isNot : is}
            onChange={({ target }) =>
              run(setComparison(name, { ...comparison, negated: target.value === isNot }))
            }
          >
            <option>{is}</option>
            <option>{isNot}</option>
          </Select>
        )}
        <RefusalMessage refusal={refusal} />
      </div>
      {compared && <FieldRow key={compared.path.length} field={compared} />}
    </>
  );
}
