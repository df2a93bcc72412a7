import type { ReactNode } from 'react';
import { memberForm, propertiesField } from '../../../../hot/forms';
import { asCall, type ResourceDefinition } from '../../../../hot/model';
import { at, isMap, type Path } from '../../../../hot/syntax';
import { useFormTemplate } from '../contexts';
import { FieldRow, Form } from '../fields/FieldRow';
import { Section } from './Section';

interface PropertiesProps {
  readonly definition: ResourceDefinition;
  readonly steps?: Path;
}

/** The properties of a resource, and if it is a group, those of its member. */
export function Properties({ definition, steps = [] }: PropertiesProps): ReactNode {
  const { template, findNested } = useFormTemplate();
  const field = propertiesField(template, definition, findNested, steps);
  const written = at(definition.body, 'properties') ?? undefined;
  const group = memberForm(definition, steps);

  const isPlainMap = written === undefined || (isMap(written) && !asCall(written, template.version));
  if (!isPlainMap)
    return <FieldRow field={{ ...field, steps: [...steps, 'properties'], owner: undefined }} />;
  return (
    <>
      <Form field={field} noun="property" except={group ? [String(group.member.path.at(-1))] : []} />
      {group && (
        <Section title={steps.length > 0 ? 'Each member of that' : 'Each member'}>
          <Form field={group.field} noun="setting" except={['properties']} />
          <Properties definition={group.member} steps={group.field.steps} />
        </Section>
      )}
    </>
  );
}
