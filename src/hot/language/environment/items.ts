/** Lists what could be written at a path of an environment, the likeliest first. */
import { allTypes, isRetired, isTemplateType, typeSchema } from '../../catalog';
import { choicesIn, cloudList, parameterType } from '../../evaluate';
import { cloudKindOfParameter, typeHint, valueSchema } from '../../forms';
import { ENVIRONMENT_SECTIONS, MERGE_STRATEGIES, REGISTRY_CHOICES, relativeName } from '../../model';
import { lacksValue, type ResourceInstance, reachedStacks, type Stack, stacksByParameter } from '../../stack';
import { at, type Data, type Path, type Scalar } from '../../syntax';
import type { CompletionItem } from '../completion-items';
import { CARET } from '../placeholders';
import { declaredParameterHelp, KEYWORD_HELP, registryTypeHelp, SECTION_HELP, stacksReachedBy } from './help';

export interface EnvironmentContext {
  readonly root: Stack;
  /** The environment's own path. */
  readonly file: string;
  readonly files: Readonly<Record<string, string>>;
}

const MAP = { [CARET]: CARET };
const LIST_SKELETONS: Readonly<Record<string, Data>> = { encrypted_param_names: [CARET], event_sinks: [MAP] };

/** Returns the keys of the map at a path, or the values that fit there. */
export function itemsAt(context: EnvironmentContext, path: Path): CompletionItem[] {
  const { root } = context;
  const [section, name] = path.map(String);
  switch (section) {
    case undefined:
      return ENVIRONMENT_SECTIONS.map((word) => ({
        kind: 'key',
        word,
        value: LIST_SKELETONS[word] ?? MAP,
        help: () => ({ title: word, about: SECTION_HELP[word] }),
      }));
    case 'parameters':
    case 'parameter_defaults':
      if (name === undefined) return parameterItems(root, section, CARET);
      return path.length === 2 ? valueItems(root, section, name) : [];
    case 'parameter_merge_strategies':
      if (name === undefined) return [keyword('default', CARET), ...parameterItems(root, section, CARET)];
      return MERGE_STRATEGIES.map((word) => keyword(word));
    case 'encrypted_param_names':
      return path.length === 2 ? parameterItems(root, 'parameters') : [];
    case 'event_sinks':
      if (path.length === 2) return ['type', 'target', 'ttl'].map((word) => keyword(word, CARET));
      return path[2] === 'type' ? [{ kind: 'value', word: 'zaqar-queue' }] : [];
    case 'resource_registry':
      return registryItems(context, path.slice(1));
    default:
      return [];
  }
}

function keyword(word: string, value?: Data): CompletionItem {
  const help = () => ({ title: word, about: KEYWORD_HELP.get(word) });
  return value === undefined ? { kind: 'value', word, help } : { kind: 'key', word, value, help };
}

/** The parameters that nothing gives a value yet come first. */
function parameterItems(root: Stack, section: string, value?: Data): CompletionItem[] {
  const names = (section === 'parameters' ? root.template.parameters : stacksByParameter(root)).keys();
  const found = Array.from(names, (name) => {
    const stacks = stacksReachedBy(root, section, name);
    const [first = root] = stacks;
    const isRequired = stacks.some((stack) => lacksValue(stack, name));
    const type = parameterType(first.template.parameters.get(name));
    const item: CompletionItem = {
      kind: 'parameter',
      word: name,
      ...(value !== undefined && { value }),
      detail: [isRequired && 'required', type, first !== root && first.nesting.path]
        .filter(Boolean)
        .join(', '),
      help: () => declaredParameterHelp(stacks, name),
    };
    return { item, isRequired };
  });
  return found.sort((a, b) => Number(b.isRequired) - Number(a.isRequired)).map(({ item }) => item);
}

function valueItems(root: Stack, section: string, name: string): CompletionItem[] {
  const stacks = stacksReachedBy(root, section, name);
  const [first] = stacks;
  // The allowed values of a hidden parameter would give its value away.
  if (!first || stacks.some(({ secrets }) => secrets.hasParameter(name))) return [];
  const { template } = first;
  const { allowed, type } = valueSchema(template, name);
  const fixed: readonly Scalar[] = allowed ?? (type === 'boolean' ? [true, false] : []);
  const { cloud } = root.tree.launch;
  const list = cloud && cloudList(cloud, cloudKindOfParameter(template, name));
  const written = at(template.parameters.get(name), 'default');
  return [
    ...fixed.map(
      (word): CompletionItem => ({ kind: 'value', word, detail: word === written ? 'default' : undefined }),
    ),
    ...(list ? choicesIn(list) : []).map(
      ({ name: label, value, detail }): CompletionItem => ({
        kind: 'value',
        word: value,
        label,
        detail: detail || `on ${cloud?.name}`,
      }),
    ),
  ];
}

/** `steps` lead from `resource_registry`. */
function registryItems(context: EnvironmentContext, steps: Path): CompletionItem[] {
  const { root } = context;
  const [first, ...names] = steps.map(String);
  if (first === undefined)
    return [
      ...typeKeys(root, reachedStacks(root).resources),
      keyword('resources', MAP),
      keyword('base_url', CARET),
    ];
  if (first !== 'resources') return first === 'base_url' || names.length > 0 ? [] : targetItems(context);

  const choices = REGISTRY_CHOICES.get(steps.findLast((step) => typeof step === 'string') ?? '');
  if (choices) return choices.map((word) => ({ kind: 'value', word }));
  if (names.at(-1)?.includes('::')) return targetItems(context);
  const resource = root.descendant(names);
  const inner = names.length === 0 ? root.resources() : (resource?.nested?.stack?.resources() ?? []);
  return [
    ...(names.length === 0 ? [] : Array.from(REGISTRY_CHOICES.keys(), (key) => keyword(String(key), CARET))),
    ...typeKeys(root, resource ? [resource] : []),
    ...inner.map(
      ({ name, type }): CompletionItem => ({ kind: 'resource', word: name, value: MAP, detail: type }),
    ),
  ];
}

/** The types that resources use. Those that nothing defines yet come first, and Heat's own last. */
function typeKeys(root: Stack, resources: readonly ResourceInstance[]): CompletionItem[] {
  const ranks = new Map<string, number>();
  for (const { type, implementation } of resources)
    if (type !== undefined && !isTemplateType(type))
      ranks.set(type, implementation.kind === 'unknown' ? 0 : typeSchema(type) ? 2 : 1);
  return [...ranks]
    .sort(([, a], [, b]) => a - b)
    .map(([word, rank]) => ({
      kind: 'type',
      word,
      value: CARET,
      detail: ['not mapped yet', 'mapped'][rank],
      help: () => registryTypeHelp(root, word),
    }));
}

function targetItems({ root, file, files }: EnvironmentContext): CompletionItem[] {
  const templates = Object.entries(files).filter(
    ([path, text]) =>
      path !== root.nesting.path && isTemplateType(path) && text.includes('heat_template_version'),
  );
  return [
    ...templates.map(([path]): CompletionItem => ({ kind: 'file', word: relativeName(file, path) })),
    ...[...allTypes().keys()]
      .filter((type) => !isRetired(type))
      .map((word): CompletionItem => ({ kind: 'type', word, help: () => typeHint(word, undefined) })),
  ];
}
