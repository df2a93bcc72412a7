import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { mayBeNeededBy, type Relation, setField, waitFor, waitsFor } from '../../../../hot/forms';
import { kindOf, typeLabel } from '../../../../hot/kinds';
import type { Resource } from '../../../../hot/model';
import { IconButton } from '../../../kit/Button';
import { RoleIcon } from '../../../kit/icons';
import { Picker } from '../../../kit/Picker';
import type { SearchGroup } from '../../../kit/SearchList';
import { useFormTemplate } from '../contexts';
import { RefusalMessage, useTryIntent } from '../controls/RefusalMessage';
import { Relations } from './Links';
import { Section } from './Section';

/** All that a resource waits for. What is in its `depends_on` is edited here. */
export function Waits({ resource }: { readonly resource: Resource }): ReactNode {
  const { template } = useFormTemplate();
  const [run, refusal] = useTryIntent();
  const waits = waitsFor(template, resource);

  const candidates = (): SearchGroup[] => [
    {
      heading: 'Add to depends_on',
      items: mayBeNeededBy(template, resource.name)
        .filter(({ name }) => !waits.some((wait) => wait.name === name && wait.paths.length > 0))
        .map(({ name, type }) => ({
          id: name,
          label: name,
          detail: typeLabel(type),
          icon: <RoleIcon of={kindOf(type).role} />,
          onSelect: () => run(waitFor(resource.name, name)),
        })),
    },
  ];
  const remover = ({ name, paths }: Relation): ReactNode => {
    const path = paths.find((one) => one[2] === 'depends_on');
    return (
      path && (
        <IconButton
          icon={X}
          label={`Remove ${name} from depends_on`}
          onClick={() => run(setField({ path }, undefined))}
        />
      )
    );
  };

  return (
    <Section
      title="Waits for"
      action={
        <Picker label="Wait for a resource" groups={candidates}>
          <IconButton icon={Plus} label="Wait for a resource" />
        </Picker>
      }
    >
      <Relations relations={waits} action={remover} />
      <RefusalMessage refusal={refusal} />
    </Section>
  );
}
