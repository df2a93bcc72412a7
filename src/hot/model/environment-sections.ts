export const ENVIRONMENT_SECTIONS = [
  'parameters',
  'parameter_defaults',
  'resource_registry',
  'parameter_merge_strategies',
  'encrypted_param_names',
  'event_sinks',
] as const;
