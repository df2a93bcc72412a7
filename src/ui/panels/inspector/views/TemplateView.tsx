import { Plus, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { VERSIONS } from '../../../../hot/catalog';
import { declare } from '../../../../hot/edits';
import { DESCRIPTION_FIELD, declarationText, textOf } from '../../../../hot/forms';
import { SECTION_NOUNS } from '../../../../hot/model';
import { at } from '../../../../hot/syntax';
import { setVersion } from '../../../../hot/upgrade/set-version';
import { type Declaration, selectionOf, tryEdit, useStore } from '../../../../store';
import { IconButton } from '../../../kit/Button';
import { SearchBox } from '../../../kit/SearchBox';
import { useFormTemplate } from '../contexts';
import { NameBox } from '../controls/NameBox';
import { RefusalMessage, useTryIntent } from '../controls/RefusalMessage';
import { Select } from '../controls/Select';
import { FieldRow } from '../fields/FieldRow';
import { focusPanel } from '../navigation';
import { FormLayout } from '../parts/FormLayout';
import { Badge, EntryLink } from '../parts/Links';
import { Section } from '../parts/Section';

/** From this many declarations on, there is a box to filter them. */
const MANY = 16;

/** What a template has besides its resources. */
export function TemplateView(): ReactNode {
  const { parameters, conditions, outputs } = useFormTemplate().template;
  const file = useStore(({ workspace }) => workspace.active);
  const [filter, setFilter] = useState('');
  const isLong = parameters.size + conditions.size + outputs.size >= MANY;
  return (
    <FormLayout badge={<Badge icon={SlidersHorizontal} />} title="Template" subtitle={file}>
      <div className="form">
        <FieldRow field={DESCRIPTION_FIELD} />
        <Version />
        {isLong && <SearchBox label="Filter by name" value={filter} onChange={setFilter} />}
      </div>
      <Declarations section="parameters" title="Parameters" filter={isLong ? filter : ''} />
      <Declarations section="conditions" title="Conditions" filter={isLong ? filter : ''} />
      <Declarations section="outputs" title="Outputs" filter={isLong ? filter : ''} />
    </FormLayout>
  );
}

function Version(): ReactNode {
  const { template } = useFormTemplate();
  const id = useId();
  const [run, refusal] = useTryIntent();
  const written = textOf(at(template.data, 'heat_template_version'));
  const known = VERSIONS.find(({ date, alias }) => written === date || written === alias);
  return (
    <div className="plain-field">
      <label htmlFor={id}>version</label>
      <Select id={id} value={known?.date ?? ''} onChange={({ target }) => run(setVersion(target.value))}>
        {!known && <option value="">{written || 'not set'}</option>}
        {VERSIONS.toReversed().map(({ date, alias }) => (
          <option key={date} value={date}>
            {alias ? `${date} (${alias})` : date}
          </option>
        ))}
      </Select>
      <RefusalMessage refusal={refusal} />
    </div>
  );
}

interface DeclarationsProps {
  readonly section: Declaration['section'];
  readonly title: string;
  readonly filter: string;
}

function Declarations({ section, title, filter }: DeclarationsProps): ReactNode {
  const { template } = useFormTemplate();
  const [naming, setNaming] = useState(false);
  const noun = SECTION_NOUNS[section];
  const names = [...template[section].keys()].filter((name) =>
    name.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  return (
    <Section
      title={title}
      action={
        <IconButton
          icon={Plus}
          label={`Add ${section === 'outputs' ? 'an' : 'a'} ${noun}`}
          onClick={() => setNaming(true)}
        />
      }
    >
      {naming && (
        <NameBox
          label={`Name of the ${noun}`}
          onName={(name) => {
            const refusal = tryEdit(declare(section, name), { select: selectionOf(section, name) });
            if (!refusal) focusPanel();
            return refusal;
          }}
          onClose={() => setNaming(false)}
        />
      )}
      {names.length > 0 && (
        <ul>
          {names.map((name) => (
            <EntryLink
              key={name}
              section={section}
              name={name}
              detail={declarationText(template, section, name)}
            />
          ))}
        </ul>
      )}
    </Section>
  );
}
