/** The type that creates a separate stack through Heat's API, with the names of its properties and attribute. */
export const REMOTE_STACK = {
  type: 'OS::Heat::Stack',
  template: 'template',
  parameters: 'parameters',
  outputs: 'outputs',
} as const;
