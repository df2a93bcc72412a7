import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { expose } from '../../../../hot/edits';
import { attributesOf, summary, usedBy } from '../../../../hot/forms';
import type { Resource } from '../../../../hot/model';
import { at } from '../../../../hot/syntax';
import { IconButton } from '../../../kit/Button';
import { Picker } from '../../../kit/Picker';
import type { SearchGroup } from '../../../kit/SearchList';
import { useFormTemplate } from '../contexts';
import { RefusalMessage, useTryIntent } from '../controls/RefusalMessage';
import { EntryLink } from './Links';
import { Section } from './Section';

/** The outputs that read a resource, and a way to expose more of it. */
export function Outputs({ resource }: { readonly resource: Resource }): ReactNode {
  const { template, findNested } = useFormTemplate();
  const [run, refusal] = useTryIntent();
  const outputs = usedBy(template, 'resources', resource.name).filter(({ section }) => section === 'outputs');
  const attributes = (): SearchGroup[] => [
    {
      heading: `Of ${resource.name}`,
      items: [
        { id: '', label: 'Its ID', onSelect: () => run(expose(resource.name)) },
        ...attributesOf(template, resource, findNested).map(({ name, type, about }) => ({
          id: name,
          label: name,
          detail: about,
          note: type,
          onSelect: () => run(expose(resource.name, name)),
        })),
      ],
    },
  ];
  return (
    <Section
      title="Outputs"
      action={
        <Picker label="Expose as an output" groups={attributes}>
          <IconButton icon={Plus} label="Expose as an output" />
        </Picker>
      }
    >
      {outputs.length > 0 && (
        <ul>
          {outputs.map(({ name, paths: [path = []] }) => (
            <EntryLink
              key={name}
              section="outputs"
              name={name}
              detail={summary(template, at(template.data, ...path) ?? null)}
            />
          ))}
        </ul>
      )}
      <RefusalMessage refusal={refusal} />
    </Section>
  );
}
