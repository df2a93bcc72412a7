import type { HelpByType, PropertyHelp } from '../../common/help';

const GROUP = 'The tool on the server that runs it, such as script, ansible or puppet.';

const INTERFACE: PropertyHelp = {
  options: 'Settings for the tool that runs it.',
  inputs: 'The values that a deployment can pass in. A script gets them as environment variables.',
  'inputs.name': 'What the config, and a deployment’s input_values, call it.',
  'inputs.description': 'A note on what to pass.',
  'inputs.type': 'The kind of value to pass.',
  'inputs.default': 'Used when a deployment passes nothing.',
  'inputs.replace_on_change': 'Makes a new value replace the deployment, so that its DELETE action runs too.',
  outputs: 'The values that it reports back. Each becomes an attribute of the deployment.',
  'outputs.name': 'The attribute’s name. A script writes the value to $heat_outputs_path.NAME.',
  'outputs.description': 'A note on what is reported.',
  'outputs.type': 'The kind of value reported.',
  'outputs.error_output': 'Fails the deployment if this output has a value.',
};

const RUN: PropertyHelp = {
  config: 'The software config to run.',
  input_values: 'Values for the config’s inputs, by name. Changing one runs it again.',
  actions: 'The moments in the stack’s life at which it runs.',
  name: 'A server with several deployments pending runs them in the order of these names.',
  signal_transport: 'How the server reports that it is done. With NO_SIGNAL, Heat does not wait.',
};
const ON_ONE = { ...RUN, server: 'Where it runs. That server needs user_data_format SOFTWARE_CONFIG.' };
const ON_MANY = { ...RUN, servers: 'Where it runs: a map from names of your choosing to servers.' };
const STRUCTURED: PropertyHelp = {
  input_key: 'The key that marks, inside the config, a place for an input’s value.',
  input_values_validate: 'STRICT fails if the config uses an input that has no value.',
};

export const SOFTWARE_HELP: HelpByType = {
  'OS::Heat::SoftwareConfig': {
    about: 'A script or playbook. It does nothing until a deployment or user_data takes it to a server.',
    properties: { ...INTERFACE, group: GROUP, config: 'The text of the script or playbook.' },
  },
  'OS::Heat::StructuredConfig': {
    about: 'A software config written as YAML data, not as text.',
    properties: {
      ...INTERFACE,
      group: GROUP,
      config: 'The data. Write {get_input: NAME} where an input goes.',
    },
  },
  'OS::Heat::SoftwareComponent': {
    about: 'A set of scripts for one piece of software: to install it, update it and remove it.',
    properties: {
      ...INTERFACE,
      configs: 'The scripts. Each action may appear in only one.',
      'configs.actions': 'The moments in the stack’s life at which this script runs.',
      'configs.config': 'The text of the script.',
      'configs.tool': GROUP,
    },
  },
  'OS::Heat::CloudConfig': {
    about: 'Packages, users and files for cloud-init to set up at a server’s first boot.',
    properties: { cloud_config: 'cloud-init’s settings, such as packages, write_files and runcmd.' },
  },
  'OS::Heat::MultipartMime': {
    about: 'Bundles several configs, since a server takes only one as its user_data.',
    properties: {
      group: 'The tool on the server that runs it. Leave it as it is for cloud-init.',
      parts: 'The configs to bundle, in order.',
      'parts.config': 'A config resource, or the text itself.',
      'parts.filename': 'What cloud-init saves the part as. Scripts run in the order of these names.',
      'parts.type': 'Choose multipart if this part is itself a bundle.',
      'parts.subtype': 'What the part is, such as x-shellscript, if its first line does not tell.',
    },
  },
  'OS::Heat::SoftwareDeployment': {
    about: 'Runs a config on a server and waits for the result. The image needs Heat’s agents.',
    properties: ON_ONE,
  },
  'OS::Heat::StructuredDeployment': {
    about: 'Fills the inputs into a structured config and runs it on a server.',
    properties: { ...ON_ONE, ...STRUCTURED },
  },
  'OS::Heat::SoftwareDeploymentGroup': {
    about: 'Runs one config on several servers and waits for them all.',
    properties: ON_MANY,
  },
  'OS::Heat::SoftwareDeployments': {
    about: 'The old name of OS::Heat::SoftwareDeploymentGroup.',
    properties: ON_MANY,
  },
  'OS::Heat::StructuredDeploymentGroup': {
    about: 'Fills the inputs into a structured config and runs it on several servers.',
    properties: { ...ON_MANY, ...STRUCTURED },
  },
  'OS::Heat::StructuredDeployments': {
    about: 'The old name of OS::Heat::StructuredDeploymentGroup.',
    properties: { ...ON_MANY, ...STRUCTURED },
  },
};
