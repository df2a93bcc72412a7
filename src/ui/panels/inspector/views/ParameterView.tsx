import { DollarSign } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { groupOfParameter, groupParameter, parameterGroups } from '../../../../hot/edits';
import { originsOfParameter } from '../../../../hot/flow';
import { parameterField, parameterSummary, usedBy } from '../../../../hot/forms';
import { stackOf } from '../../../../hot/stack';
import { tryEdit } from '../../../../store';
import { useFormTemplate } from '../contexts';
import { NameBox } from '../controls/NameBox';
import { RefusalMessage, useTryIntent } from '../controls/RefusalMessage';
import { Select } from '../controls/Select';
import { Form } from '../fields/FieldRow';
import { Diagnostics } from '../parts/Diagnostics';
import { FormLayout } from '../parts/FormLayout';
import { Badge, Relations } from '../parts/Links';
import { Origins } from '../parts/Origins';
import { Reach } from '../parts/Reach';
import { Section } from '../parts/Section';

const HINT = { title: 'Parameter', about: 'A value that is given when the stack is launched.' };

export function ParameterView({ name }: { readonly name: string }): ReactNode {
  const { template } = useFormTemplate();
  const value = parameterSummary(template, name);
  return (
    <FormLayout badge={<Badge icon={DollarSign} />} title={name} subtitle="Parameter" named hint={HINT}>
      <Diagnostics section="parameters" name={name} />
      <Form field={parameterField(template, name)} noun="setting">
        <Group name={name} />
      </Form>
      <Section title="Value">
        {value !== undefined && <p className="present-value">{value}</p>}
        <Origins origins={originsOfParameter(stackOf(template), name)} />
      </Section>
      <Reach parameter={name} />
      <Section title="Used by">
        <Relations relations={usedBy(template, 'parameters', name)} none="Nothing in this file." />
      </Section>
    </FormLayout>
  );
}

function Group({ name }: { readonly name: string }): ReactNode {
  const { template } = useFormTemplate();
  const id = useId();
  const [run, refusal] = useTryIntent();
  const [naming, setNaming] = useState(false);
  const group = groupOfParameter(template, name);
  return (
    <div className="plain-field">
      <label htmlFor={id}>group</label>
      <Select
        id={id}
        data-unset={group === undefined}
        value={group === undefined ? '' : `=${group}`}
        onChange={({ target: { value } }) =>
          value === 'new'
            ? setNaming(true)
            : run(groupParameter(name, value === '' ? undefined : value.slice(1)))
        }
      >
        <option value="">none</option>
        {[...new Set(parameterGroups(template))].map((label) => (
          <option key={label} value={`=${label}`}>
            {label}
          </option>
        ))}
        <option value="new">New group…</option>
      </Select>
      {naming && (
        <NameBox
          label="Name of the group"
          onName={(label) => tryEdit(groupParameter(name, label))}
          onClose={() => setNaming(false)}
        />
      )}
      <RefusalMessage refusal={refusal} />
    </div>
  );
}
