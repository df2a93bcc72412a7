import { describe, expect, test } from 'vitest';
import { a, edited, propertiesOf, ref, stack, wireId } from '../../testing/compose';
import { expectEdit, refusalOf } from '../../testing/patch';
import { displayPath, read } from '../model';
import { consequencesOfRemoving, disconnect, edit, remove } from '.';

test('a resource goes with its comment and the references that can simply go', () => {
  expectEdit(
    remove('resources', ['nic']),
    `
      heat_template_version: rocky
      resources:
        # --- network ---

    -   # Faces the world
    -   nic:
    -     type: OS::Neutron::Port
    -
        web:
          type: OS::Nova::Server
    -     depends_on: [nic, ip]
    +     depends_on: [ip]
          properties:
            name: nic
            networks:
    -       - port: {get_resource: nic}
    -         tag: front
            - network: lan  # stays

        ip:
          type: OS::Neutron::FloatingIP
    -     depends_on: nic
          properties:
            floating_network: public
    -       port_id: {get_resource: nic}

      outputs:
    -   # For the monitor
    -   mac:
    -     value: {get_attr: [nic, mac_address]}
        both:
    -     value: [{get_resource: nic}, {get_resource: web}]
    +     value: [{get_resource: web}]
  `,
  );
});

test('what is left empty goes too, but not the comments in it', () => {
  expectEdit(
    remove('resources', ['nic']),
    `
      resources:
    -   nic: {type: OS::Neutron::Port}
        web:
          type: OS::Nova::Server
          properties:
            flavor: small
    -       networks:
    -         - port: {get_resource: nic}
              # - network: old
    - outputs:
        # name: {value: old}
    -
    -   id: {value: {get_resource: nic}}
  `,
  );
});

const STUBBORN = `heat_template_version: rocky
resources:
  disk: {type: OS::Cinder::Volume}
  mount:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: a, volume_id: {get_resource: disk}}
    metadata:
      a: {list_join: ['-', [{get_resource: disk}, b]]}
      b: {if: [true, {get_resource: disk}, null]}
`;

test('a required property and a function’s argument stay, as visible problems', () => {
  const left = consequencesOfRemoving(read(STUBBORN).template, 'resources', ['disk']);
  expect(left.map(({ reference, removal }) => [displayPath(reference.path), removal])).toEqual([
    ['mount.volume_id', undefined],
    ['mount.metadata.a.list_join[1][0]', undefined],
    ['mount.metadata.b.if[1]', undefined],
  ]);
  expect(edit(STUBBORN, remove('resources', ['disk'])).text).toBe(STUBBORN.replace(/ {2}disk:.*\n/, ''));
});

test('a parameter leaves its group, but not what decides whether a resource is made or kept', () => {
  expectEdit(
    remove('parameters', ['p']),
    `
      heat_template_version: rocky
      parameter_groups:
    - - label: Alone
    -   parameters: [p]
      - label: Other
        parameters: [q]
      parameters:
    -   p: {type: string}
        q: {type: string}
      resources:
        web:
          type: OS::Nova::Server
          condition: {get_param: p}
          external_id: {get_param: p}
          deletion_policy: {get_param: p}
          properties:
            flavor: {get_param: p}
    -       key_name: {get_param: p}
  `,
  );
});

test('a condition is taken off what it guards, and stays in expressions', () => {
  expectEdit(
    remove('conditions', ['big']),
    `
      heat_template_version: rocky
      conditions:
    -   big: true
        small: {not: big}
      resources:
        web:
    -     condition: big
          metadata: {size: {if: [big, 2, 1]}}
  `,
  );
});

test('several go at once, an anchor with its alias', () => {
  expectEdit(
    remove('resources', ['a', 'b']),
    `
    - resources:
    -   a: &same {type: OS::Heat::None}
    -   b: *same
    + resources: {}
  `,
  );
});

test('an anchor in use and an unknown name are refused', () => {
  const text = 'resources:\n  a: &same {type: OS::Heat::None}\n  b: *same\n';
  expect(refusalOf(remove('resources', ['a']), text)).toBe(
    '3: This holds the anchor &same, which line 3 still uses.',
  );
  expect(refusalOf(remove('outputs', ['a']), text)).toBe('There is no output named a.');
});

test('a floating IP leaves the entry of networks that also has a port', () => {
  expectEdit(
    remove('resources', ['ip']),
    `
      heat_template_version: rocky
      resources:
    -   ip: {type: OS::Neutron::FloatingIP}
        web:
          type: OS::Nova::Server
          properties:
            networks:
            - port: old
    -         floating_ip: {get_resource: ip}
    `,
  );
});

test('a resource that was commented out above it stays', () => {
  expectEdit(
    remove('resources', ['disk']),
    `
      heat_template_version: rocky
      resources:
        web: {type: OS::Nova::Server}
      #  old:
      #    type: OS::Cinder::Volume
    -   # Holds the uploads
    -   disk: {type: OS::Cinder::Volume}
    `,
  );
});

describe('a deletion never opens a firewall', () => {
  const text = stack(
    {
      web: a('security-group'),
      db: a(
        'security-group',
        'rules: [{port_range_min: 22, remote_ip_prefix: $office}, {remote_mode: remote_group_id, remote_group_id: <web>}]',
      ),
      sql: a('security-rule', 'security_group: <db>, remote_group: <web>'),
      door: a('OS::Octavia::Listener', 'allowed_cidrs: [$office]'),
    },
    { parameters: { office: '{type: string}' } },
  );

  test('a rule in a list goes as a whole, and any other limit stays as a problem', () => {
    const withoutWeb = edited(text, remove('resources', ['web']));
    expect(propertiesOf(withoutWeb, 'db').rules).toEqual([propertiesOf(text, 'db').rules[0]]);
    expect(propertiesOf(withoutWeb, 'sql').remote_group).toEqual(ref('web'));

    const withoutOffice = edited(text, remove('parameters', ['office']));
    expect(propertiesOf(withoutOffice, 'db').rules).toEqual([propertiesOf(text, 'db').rules[1]]);
    expect(propertiesOf(withoutOffice, 'door')).toEqual(propertiesOf(text, 'door'));
  });

  test('removing a wire never lets more traffic through', () => {
    expect(edit(text, disconnect(wireId(text, 'sql', 'web'))).reason).toContain(
      'more traffic would get through',
    );
    expect(edit(text, disconnect(wireId(text, 'db', 'web'))).label).toBe(
      'Disconnects db from web, and drops db.rules[1]',
    );
  });
});
