export const ENVIRONMENT_SECTIONS = [
  'parameters',
  'parameter_defaults',
  'resource_registry',
  'parameter_merge_strategies',
  'encrypted_param_names',
  'event_sinks',
] as const;

export type EnvironmentSection = (typeof ENVIRONMENT_SECTIONS)[number];

/** The sections that give values to parameters. The first wins over the second. */
export const VALUE_SECTIONS = ['parameters', 'parameter_defaults'] as const;

export type ValueSection = (typeof VALUE_SECTIONS)[number];

export const MERGE_STRATEGIES = ['overwrite', 'merge', 'deep_merge'] as const;

/** The registry's keys that take one or more of a few words, rather than a type. */
export const REGISTRY_CHOICES: ReadonlyMap<string | number, readonly string[]> = new Map([
  ['hooks', ['pre-create', 'pre-update', 'pre-delete', 'post-create', 'post-update', 'post-delete']],
  ['restricted_actions', ['update', 'replace']],
]);
