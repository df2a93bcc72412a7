import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { originsAt } from '../../../../hot/flow';
import { outputField, uses } from '../../../../hot/forms';
import { stackOf } from '../../../../hot/stack';
import { useFormTemplate } from '../contexts';
import { Form } from '../fields/FieldRow';
import { Diagnostics } from '../parts/Diagnostics';
import { FormLayout } from '../parts/FormLayout';
import { Badge, Relations } from '../parts/Links';
import { Origins } from '../parts/Origins';
import { Section } from '../parts/Section';

const HINT = { title: 'Output', about: 'A value that the stack reports, to people or to a parent template.' };

export function OutputView({ name }: { readonly name: string }): ReactNode {
  const { template } = useFormTemplate();
  const origins = originsAt({ stack: stackOf(template), path: ['outputs', name, 'value'] });
  return (
    <FormLayout badge={<Badge icon={LogOut} />} title={name} subtitle="Output" named hint={HINT}>
      <Diagnostics section="outputs" name={name} />
      <Form field={outputField(template, name)} noun="setting" />
      <Section title="Reads">
        <Relations relations={uses(template, 'outputs', name)} none="Nothing yet." />
      </Section>
      {origins.length > 0 && (
        <Section title="Comes from">
          <Origins origins={origins} />
        </Section>
      )}
    </FormLayout>
  );
}
