import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { outputField, uses } from '../../../../hot/forms';
import { Form } from '../fields/FieldRow';
import { Diagnostics } from '../parts/Diagnostics';
import { Frame } from '../parts/Frame';
import { Badge, Relations } from '../parts/Links';
import { Section } from '../parts/Section';
import { useSubject } from '../subject';

const HINT = { title: 'Output', about: 'A value that the stack reports, to people or to a parent template.' };

export function OutputView({ name }: { readonly name: string }): ReactNode {
  const { template } = useSubject();
  return (
    <Frame badge={<Badge icon={LogOut} />} title={name} subtitle="Output" named hint={HINT}>
      <Diagnostics section="outputs" name={name} />
      <Form field={outputField(template, name)} noun="setting" />
      <Section title="Reads">
        <Relations relations={uses(template, 'outputs', name)} none="Nothing yet." />
      </Section>
    </Frame>
  );
}
