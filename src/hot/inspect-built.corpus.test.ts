import { expect, test } from 'vitest';
import { builtBy, compareBuilt } from '../testing/built';
import { completedLaunches } from '../testing/corpus';
import { groupBy } from './model';

test('each completed launch has the things that a real cloud made, and no field is stated wrongly', () => {
  const launches = completedLaunches();
  const results = launches.map(({ path, text, launch, resources }) => {
    const result = compareBuilt(builtBy(text, launch, { showHidden: true }), resources);
    return { ...result, wrong: result.wrong.map((fault) => `${path}: ${fault}`) };
  });
  const all = (part) => results.flatMap((result) => result[part]);
  const tally = (part) =>
    Object.fromEntries(Array.from(groupBy(all(part), String), ([label, some]) => [label, some.length]));
  expect(all('wrong')).toEqual([]);
  expect({
    launches: launches.length,
    fields: all('fields').length,
    joins: all('joins').length,
    fieldsLeftOut: tally('fieldsLeftOut'),
    joinsLeftOut: tally('joinsLeftOut'),
  }).toMatchInlineSnapshot(`
    {
      "fields": 5893,
      "fieldsLeftOut": {
        "balancer.address": 5,
        "balancer.name": 1,
        "floating_ip.address": 62,
        "floating_ip.fixed_address": 59,
        "network.name": 9,
        "pool.members.address": 5,
        "port.allowed_address_pairs": 1,
        "port.fixed_ips": 74,
        "port.fixed_ips.address": 86,
        "port.name": 59,
        "port.port_security": 53,
        "router.name": 6,
        "security_group.name": 6,
        "server.key_name": 18,
        "server.metadata": 2,
        "server.name": 15,
        "subnet.name": 7,
        "volume.bootable": 7,
        "volume.name": 9,
        "volume.size": 7,
      },
      "joins": 2339,
      "joinsLeftOut": {
        "port.device": 2,
        "port.fixed_ips.subnet": 32,
        "port.floating_ips": 1,
        "port.network": 12,
        "port.security_groups": 6,
        "port.subnets": 106,
        "volume.attachments.device": 43,
      },
      "launches": 135,
    }
  `);
});
