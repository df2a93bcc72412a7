import { expect, test } from 'vitest';
import { expectEdit, refusalOf } from '../../testing/patch';
import { expose } from '.';

test('an attribute becomes an output', () => {
  expectEdit(
    expose('WebServer', 'networks'),
    `
      heat_template_version: rocky

      resources:
        WebServer: { type: OS::Nova::Server }
    +
    + outputs:
    +   web_server_networks:
    +     description: The networks of WebServer
    +     value: { get_attr: [WebServer, networks] }
  `,
  );
});

test('without an attribute it is the ID, under a free name', () => {
  expectEdit(
    expose('web'),
    `
      resources: {web: {}}
      outputs:
        web_id:
          value: 1
    +   web_id_2:
    +     description: The ID of web
    +     value: {get_resource: web}
  `,
  );
});

test('an unknown resource is refused', () => {
  expect(refusalOf(expose('web'), 'resources: {}\n')).toBe('There is no resource named web.');
});
