import { type Evaluator, resourceWithId, Unknown, type Value } from '../evaluate';
import { kindOf } from '../kinds';
import type { ResourceInstance, Stack } from '../stack';
import type { Path } from '../syntax';
import { cloudConfigText } from './cloud-config';
import { type PreviewSpan, TracedValue } from './spans';

export interface UserDataPart {
  /** The name of the config resource that the part comes from, or `user_data`. */
  readonly title: string;
  readonly path: Path;
  readonly spans: readonly PreviewSpan[];
}

export interface UserData {
  /** What Heat does with the parts on their way to the server. */
  readonly note: string;
  readonly parts: readonly UserDataPart[];
}

/** Nested multipart configs can grow exponentially, so deeper ones are shown as their IDs. */
const MAX_NESTING = 3;

const NOTES: Readonly<Record<string, string>> = {
  RAW: 'The server gets just this.',
  SOFTWARE_CONFIG:
    'Heat puts this in a MIME archive, among parts of its own that set up the deployment agents.',
  HEAT_CFNTOOLS:
    'Heat puts this in a MIME archive as cfn-userdata, to be run as a script. Set user_data_format to RAW for cloud-init to read it.',
};

/** A resource's properties, or for a group those of its member, with the text that stands for a member's index. */
function definitionOf(evaluator: Evaluator, name: string): { properties: TracedValue; indexVariable: Value } {
  const own = TracedValue.propertiesOf(evaluator, name);
  const definedBy = kindOf(evaluator.template.resources.get(name)?.type).member;
  return {
    properties: definedBy === undefined ? own : own.at(definedBy).at('properties'),
    indexVariable: own.at('index_var').value ?? '%index%',
  };
}

/** The `user_data` that a server gets, or the member of a group that has the given name. */
export function userDataOf(stack: Stack, name: string, member?: string): UserData {
  const { evaluator } = stack;
  const { properties, indexVariable } = definitionOf(evaluator, name);
  const format = properties.at('user_data_format').value ?? 'HEAT_CFNTOOLS';
  const note =
    (typeof format === 'string' && Object.hasOwn(NOTES, format) && NOTES[format]) ||
    'How Heat packs this depends on user_data_format.';
  const data = properties.at('user_data');
  if (data.value === undefined || data.value === null) return { note, parts: [] };

  // In the default format Heat does not look a config up, and the server gets its bare ID.
  const ofConfig = format === 'HEAT_CFNTOOLS' ? undefined : configParts(stack, data, []);
  if (ofConfig) return { note, parts: ofConfig };
  const spans =
    member !== undefined && typeof indexVariable === 'string'
      ? withMarkedIndex(data.spans(), indexVariable, member)
      : data.spans();
  return { note, parts: [{ title: 'user_data', path: data.path, spans }] };
}

/** If the value is the ID of a config resource, returns the parts of that config. */
function configParts(
  stack: Stack,
  given: TracedValue,
  within: readonly ResourceInstance[],
): UserDataPart[] | undefined {
  const id = resourceWithId(given.value);
  const config = id && stack.find(id);
  if (!config || config.isMember || config.isExternal || within.includes(config)) return undefined;
  const parts = partsOfConfig(config, within);
  if (config.stack === stack) return parts;
  // The paths of another file mean nothing in this one, so its parts lead to the place that names the config.
  return parts?.map(({ title, spans }) => ({
    title: `${title} in ${config.stack.nesting.path}`,
    path: given.path,
    spans: spans.map((span) => ({ ...span, path: given.path })),
  }));
}

/** Undefined if the resource is no config. `within` are the multipart configs that hold it. */
export function partsOfConfig(
  resource: ResourceInstance,
  within: readonly ResourceInstance[],
): UserDataPart[] | undefined {
  const { stack, name } = resource;
  const properties = TracedValue.propertiesOf(stack.evaluator, name);
  const whole = (spans: PreviewSpan[]): UserDataPart[] => [{ title: name, path: ['resources', name], spans }];

  switch (kindOf(resource.builtinType).role) {
    case 'config': {
      const config = properties.at('config');
      return whole(config.value === undefined ? [] : config.spans());
    }
    case 'cloud-config':
      return whole(cloudConfigText(properties.at('cloud_config')));
    case 'multipart': {
      const parts = properties.at('parts');
      if (parts.value instanceof Unknown) return whole(parts.spans());
      return parts.keys().flatMap((index) => {
        const config = parts.at(index).at('config');
        const title = `${name}, part ${Number(index) + 1}`;
        const inner =
          within.length < MAX_NESTING ? configParts(stack, config, [...within, resource]) : undefined;
        return inner ?? { title, path: config.path, spans: config.spans() };
      });
    }
    default:
      return undefined;
  }
}

function withMarkedIndex(spans: readonly PreviewSpan[], variable: string, member: string): PreviewSpan[] {
  return spans.flatMap((span) =>
    span.text
      .split(variable)
      .flatMap((text, index): PreviewSpan[] => [
        ...(index > 0 ? [{ ...span, text: member, mark: 'substituted' as const }] : []),
        { ...span, text },
      ])
      .filter(({ text }) => text !== ''),
  );
}
