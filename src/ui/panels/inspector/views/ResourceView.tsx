import { LogIn, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { settingsField, typeHint, usedBy } from '../../../../hot/forms';
import { isGroup, kindOf } from '../../../../hot/kinds';
import { type Resource, writtenType } from '../../../../hot/model';
import { mayHoldServers } from '../../../../hot/preview';
import { stackOf } from '../../../../hot/stack';
import { goInside, previewUserData, selectedNestedNode, useStore } from '../../../../store';
import { Button } from '../../../kit/Button';
import { RoleBadge } from '../../../kit/icons';
import { useFormTemplate } from '../contexts';
import { Form } from '../fields/FieldRow';
import { Diagnostics } from '../parts/Diagnostics';
import { FormLayout } from '../parts/FormLayout';
import { Relations } from '../parts/Links';
import { Members } from '../parts/Members';
import { Outputs } from '../parts/Outputs';
import { Properties } from '../parts/Properties';
import { Section } from '../parts/Section';
import { Waits } from '../parts/Waits';

export function ResourceView({ resource }: { readonly resource: Resource }): ReactNode {
  const { template, findNested } = useFormTemplate();
  const { name, type = 'No type' } = resource;
  const written = writtenType(resource);
  const file = useStore((state) => selectedNestedNode(state)?.file);
  const settings = settingsField(template, resource);
  const users = usedBy(template, 'resources', name).filter(({ section }) => section === 'resources');
  return (
    <FormLayout
      badge={<RoleBadge of={kindOf(resource.type).role} />}
      title={name}
      subtitle={written === undefined || written === type ? type : `${written} → ${type}`}
      named
      hint={resource.type === undefined ? undefined : typeHint(type, findNested(resource))}
    >
      <Diagnostics section="resources" name={name} />
      {file !== undefined && (
        <Button look="link" icon={LogIn} title={file} onClick={() => goInside(name)}>
          Go inside
        </Button>
      )}
      {isGroup(resource.type) && <Members name={name} />}
      <Properties definition={resource} />
      {mayHoldServers(stackOf(template), name) && (
        <Button look="link" icon={ScrollText} onClick={() => previewUserData(name)}>
          Show its user data
        </Button>
      )}
      {users.length > 0 && (
        <Section title="Used by">
          <Relations relations={users} />
        </Section>
      )}
      <Waits resource={resource} />
      <Outputs resource={resource} />
      <Section title="Settings">
        <Form
          field={settings}
          noun="setting"
          except={['properties', 'depends_on', ...(settings.schema?.fields?.type ? [] : ['type'])]}
        />
      </Section>
    </FormLayout>
  );
}
