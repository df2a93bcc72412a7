import { test } from 'vitest';
import { finds } from '../../../testing/rules';

test('marks each cause once, and neither a default nor the user’s own project', () => {
  finds(
    'needs-admin',
    `
    resources:
      one: {type: OS::Neutron::Net, properties: {shared: ‸true}}
      two: {type: OS::Neutron::Net, properties: {shared: true, tenant_id: ‸other}}
      own: {type: OS::Neutron::Net, properties: {shared: false, tenant_id: {get_param: OS::project_id}}}
      edge: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: public, enable_snat: ‸false}}}`,
  );
});

test('marks an empty project, which Heat does not leave out', () => {
  finds(
    'needs-admin',
    `resources: {a: {type: OS::Neutron::Subnet, properties: {network: lan, cidr: 10.0.0.0/24, tenant_id: ‸''}}}`,
  );
});
