import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';

const STACK = `heat_template_version: 2018-08-31
parameters:
  net: {type: string}
resources:
  doors:
    type: OS::Neutron::SecurityGroup
  setup:
    type: OS::Heat::SoftwareConfig
    properties:
      inputs:
        - {name: port, type: Number, default: 80}
      outputs:
        - name: token
      config:
        str_replace:
          template: listen NET  # replaced below
          params: {NET: {get_param: net}}
  run:
    type: OS::Heat::SoftwareDeployment
    properties:
      config: {get_resource: setup}
      server: box
  plug:
    type: OS::Neutron::Port
    properties:
      network_id: {get_param: net}
  pool:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: OS::Cinder::Volume
        properties: &disk
          size: 5
  odd:
    type: Acme::Disk
    properties: *disk
`;

test(
  'each kind of value has a fitting control',
  stepsOnCopies(STACK, {
    'builds security rules in a table': async ({ designer, inspector }) => {
      await inspector.show('doors');
      await inspector.button('Add rule: SSH').click();
      await inspector.button('Add rule: Ping').click();
      await inspector.button('Add rule: HTTPS').click();
      await inspector.button('Remove rule 2').click();
      await inspector.type('ports of rule 2', '9-1');
      await expect(inspector.panel.getByRole('alert')).toContainText('from the lower port to the higher');
      await inspector.type('ports of rule 2', '8000-8080');
      await inspector.type('remote of rule 2', '::/0');
      await inspector.button('All of rule 1').click();
      await inspector.choose('rules[0].remote_ip_prefix', 'Turn into a parameter');
      expect(await designer.exported()).toBe(
        STACK.replace(
          'string}\n',
          'string}\n  remote_ip_prefix: {type: string, default: 0.0.0.0/0}\n',
        ).replace(
          'SecurityGroup\n',
          `SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_ip_prefix: {get_param: remote_ip_prefix}
        - protocol: tcp
          port_range_min: 8000
          port_range_max: 8080
          remote_ip_prefix: ::/0
          ethertype: IPv6
`,
        ),
      );
    },

    'edits a function as YAML, and a deployment by its config': async ({ designer, inspector }) => {
      await inspector.show('setup');
      const snippet =
        'str_replace:\n  template: listen NET  # replaced below\n  params: {NET: {get_param: net}}';
      await expect(inspector.field('config')).toHaveValue(snippet);
      await inspector.button('Enlarge config').click();
      await designer.press('ControlOrMeta+End', 'Backspace', 'Escape');
      await expect(inspector.field('config')).toHaveValue(snippet.slice(0, -1));
      await expect(inspector.panel.getByRole('alert')).toContainText('Line 3');
      await inspector.type('config', snippet.replace('listen', 'bind'), 'Tab');

      await inspector.show('run');
      await expect(inspector.field('input_values.port')).toHaveAttribute('placeholder', '80 (default)');
      await inspector.type('input_values.port', '8080');
      await inspector.expose('token');
      expect(await designer.exported()).toBe(
        `${STACK.replace('listen', 'bind').replace('box\n', 'box\n      input_values:\n        port: 8080\n')}outputs:
  run_token:
    description: The token of run
    value: {get_attr: [run, token]}
`,
      );
    },

    'copes with old names, members, aliases, unknown types and stand-ins': async ({
      designer,
      inspector,
    }) => {
      await inspector.show('plug');
      await expect(inspector.panel).toContainText('network_id *now network');
      await expect(inspector.source('network')).toHaveCount(0);

      await inspector.show('odd');
      await inspector.type('size', '6');
      await expect(inspector.panel.getByRole('alert')).toContainText('Go to line');
      await designer.press('Escape');

      await inspector.show('pool');
      await inspector.pick(inspector.button('Add a property'), 'count');
      await inspector.type('count', '3');
      await expect(inspector.section('Each member').getByLabel('member.size', { exact: true })).toHaveValue(
        '5',
      );
      expect(await designer.exported()).toBe(STACK.replace('size: 5\n', 'size: 5\n      count: 3\n'));

      await designer.showAll();
      await designer.standIn('$net').click();
      await expect(inspector.section('Mentioned by')).toContainText('plug network_id');
      await inspector.section('Given by').getByRole('button').click();
      await expect(inspector.field('type')).toHaveValue('=string');
    },

    'gives axe nothing serious in either theme, and fits at 1024 px': async ({
      designer,
      inspector,
      page,
    }) => {
      const audit = async () => {
        await designer.settled();
        const { violations } = await new AxeBuilder({ page })
          .include('.inspector')
          .include('.picker')
          .analyze();
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        await expect(inspector.panel).toBeInViewport({ ratio: 1 });
      };
      await page.setViewportSize({ width: 1024, height: 700 });
      await inspector.show('doors');
      await inspector.button('Add rule: SSH').click();
      await audit();
      await inspector.show('setup');
      await inspector.source('config').click();
      await audit();
      await designer.press('Escape');
      await designer.button('Dark theme').click();
      await audit();
      await inspector.declare('parameter', 'size');
      await audit();
    },
  }),
);
