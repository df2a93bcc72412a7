import { describe, expect, test } from 'vitest';
import { FLATTENINGS } from '../../testing/pastes';
import { analyse } from '../analyse';
import { edit, remove } from '../edits';
import { cleanPaste } from '.';

const STACK = `# A stack
heat_template_version: rocky
parameters:
  size:
    type: number
resources:
  # old:
  #   type: OS::Heat::None
  #
  port: # NOTE: the only one
    type: "OS::Neutron::Port"
  fleet:
    depends_on: [port, setup]
    properties:
      count: 3
      resource_def:
        properties:
          metadata:
            a: b
        type: OS::Nova::Server
    type: OS::Heat::ResourceGroup
  setup:
    type: OS::Heat::SoftwareConfig
    properties:
      outputs:
        - name: result
      config:
        get_attr:
          - port
          - name
  child: {type: lib/child.yaml, properties: {config: {get_resource: setup}}}
outputs:
  address:
    value: {get_attr: [fleet, refs]}
`;
const wires = ({ edges }) => edges.map(({ from, to }) => `${from} ${to}`.replaceAll('resource:', '')).sort();

describe.each(Object.keys(FLATTENINGS))('a template flattened %s', (name) => {
  const flat = FLATTENINGS[name](STACK);

  test('is outlined, without facts that it cannot know', () => {
    const { graph } = analyse(flat);
    expect(graph.nodes.map(({ name, type }) => `${name} ${type}`)).toEqual([
      'port OS::Neutron::Port',
      'fleet OS::Heat::ResourceGroup',
      'setup OS::Heat::SoftwareConfig',
      'child lib/child.yaml',
    ]);
    expect(wires(graph)).toEqual(['child setup', 'fleet port', 'fleet setup', 'setup port']);
    expect(graph.nodes.filter(({ count, chips }) => count || chips.length > 0)).toEqual([]);
  });

  test('is neither cleaned, fixed nor edited', () => {
    expect(cleanPaste(flat).text).toBe(flat);
    const { pasteProblem } = analyse(flat);
    expect(pasteProblem.kind).toBe('flattened');
    expect(pasteProblem.fix).toBeUndefined();
    expect(edit(flat, remove('resources', ['port'])).reason).toMatch(/lost .*indentation/);
  });
});

test('resources that are commented out are not flattened', () => {
  const comments = '# resources:\n#   a:\n#     type: OS::Heat::None\n';
  expect(analyse(comments).status).toBe('empty');
  expect(analyse(`heat_template_version: rocky\n${comments}`).status).toBe('template');
});
