import { DollarSign, Ellipsis, Link2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { originsAt } from '../../../../hot/flow';
import {
  type FormField,
  nameOf,
  type PlainReference,
  parameterSummary,
  referenceText,
  setField,
  sourcesFor,
} from '../../../../hot/forms';
import { kindOf, typeLabel } from '../../../../hot/kinds';
import { stackOf } from '../../../../hot/stack';
import { at, type Data, wordOf } from '../../../../hot/syntax';
import { RoleIcon } from '../../../kit/icons';
import { Picker } from '../../../kit/Picker';
import type { SearchGroup } from '../../../kit/SearchList';
import { type FormTemplate, useFormTemplate } from '../contexts';
import type { TryIntent } from '../controls/RefusalMessage';
import { openPlace } from '../navigation';
import { OriginIcon } from '../parts/Origins';

export interface FieldAction {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => void;
}

interface SourcePickerProps {
  readonly field: FormField;
  /** What the field names. The button then shows it, and is the field's whole control. */
  readonly naming: PlainReference | undefined;
  readonly actions: () => readonly FieldAction[];
  readonly run: TryIntent;
}

/** Where a field's value comes from, and all else that can be done to the field. */
export function SourcePicker({ field, naming, actions, run }: SourcePickerProps): ReactNode {
  const subject = useFormTemplate();
  const name = nameOf(field);
  const label = field.literal ? `Options for ${name}` : `Source of ${name}`;
  const groups = (): SearchGroup[] => [
    {
      heading: name,
      items: actions().map(({ label: words, icon: Icon, run: onSelect }) => ({
        id: words,
        label: words,
        icon: <Icon />,
        onSelect,
      })),
    },
    originGroup(subject, field),
    ...sourceGroups(subject, field, (value) => run(setField(field, value))),
  ];
  return (
    <Picker label={label} groups={groups}>
      <button
        type="button"
        className="field-source"
        aria-label={naming ? `${label}: ${referenceText(naming)}` : label}
        title={
          naming
            ? referenceText(naming)
            : field.literal
              ? 'Options'
              : 'Use a parameter, resource or attribute'
        }
      >
        {naming && <Named naming={naming} />}
        {field.literal ? <Ellipsis /> : <Link2 />}
      </button>
    </Picker>
  );
}

function Named({ naming }: { readonly naming: PlainReference }): ReactNode {
  const { template } = useFormTemplate();
  const { section, name, parts } = naming;
  const isParameter = section === 'parameters';
  const isMissing = !template[section].has(name) && !name.startsWith('OS::');
  const given = isParameter ? parameterSummary(template, name, parts) : undefined;
  return (
    <>
      <span
        className="chip truncated"
        data-tone={isMissing ? 'missing' : isParameter ? 'parameter' : 'plain'}
      >
        {referenceText(naming)}
      </span>
      <span className="field-default truncated">{isMissing ? 'missing' : given && `= ${given}`}</span>
    </>
  );
}

/** Each step on the way of the field's present value, which leads to its file. */
function originGroup({ template }: FormTemplate, { path }: FormField): SearchGroup {
  const items = originsAt({ stack: stackOf(template), path }).map((origin) => ({
    id: JSON.stringify(origin),
    label: `${origin.name}: ${origin.text}`,
    icon: <OriginIcon origin={origin} />,
    onSelect: () => origin.place && openPlace(origin.place),
  }));
  return { heading: 'Comes from', items };
}

const MOST_SHOWN = 40;

function sourceGroups(
  { template, findNested }: FormTemplate,
  field: FormField,
  set: (value: Data) => void,
): SearchGroup[] {
  const sources = sourcesFor(template, field, findNested);
  const parameters = sources.parameters.map((name) => ({
    id: name,
    label: name,
    detail: parameterSummary(template, name),
    note: wordOf(at(template.parameters.get(name), 'type') ?? 'from Heat'),
    icon: <DollarSign />,
    onSelect: () => set({ get_param: name }),
  }));
  const resources = sources.resources.map(({ name, type }) => ({
    id: name,
    label: name,
    note: kindOf(type).types.length > 0 ? typeLabel(type) : undefined,
    icon: <RoleIcon of={kindOf(type).role} />,
    onSelect: () => set({ get_resource: name }),
  }));
  const attributes = sources.attributes.map(({ resource, name, type, about }) => ({
    id: `${resource.name} ${name}`,
    label: `${resource.name}.${name}`,
    detail: about,
    note: type,
    icon: <RoleIcon of={kindOf(resource.type).role} />,
    onSelect: () => set({ get_attr: [resource.name, name] }),
  }));
  const suggestions = (field.schema?.suggestions ?? []).map((value) => ({
    id: value,
    label: value,
    aliases: [value.replace(/^.*::/, '')],
    onSelect: () => set(value),
  }));
  const named = [
    { heading: 'Parameters', items: parameters },
    { heading: 'Resources', items: resources },
  ];
  return [
    { heading: 'Values', items: suggestions },
    ...(sources.wantsResource ? named.toReversed() : named),
    { heading: 'Attributes', items: attributes },
  ].map((group) => ({ ...group, limit: MOST_SHOWN }));
}
