import { describe, expect, test } from 'vitest';
import { graphOf, wiresOf } from '../../testing/compose';
import { corpus, readShared } from '../../testing/corpus';
import { read } from '../model';
import { cleanPaste } from '../paste';
import { implicitNeeds, Stack } from '../stack';
import { allNodes, buildGraph, resourceId } from '.';

describe('the samples, pasted as they are', () => {
  const pasted = (name) => cleanPaste(readShared(`samples/${name}.txt`)).text;
  const cardsOf = (text) =>
    graphOf(text).nodes.map(({ nature, role, name, count }) =>
      [nature === 'resource' ? undefined : nature, role, name, count?.text].filter(Boolean).join(' '),
    );

  test('groups of 3 and of 0', () => {
    const text = pasted('baremetal-groups');
    expect(cardsOf(text)).toEqual(['group control_servers 3', 'group compute_servers 0']);
    expect(graphOf(text).nodes.map(({ memberRole }) => memberRole)).toEqual(['server', 'server']);
    expect(wiresOf(text)).toEqual([]);
  });

  test('a port, an association, a server and a multipart config', () => {
    const text = pasted('kubernetes-node');
    expect(cardsOf(text)).toEqual([
      'port port',
      'floating-ip-association floatingip_association',
      'server instance',
      'cloud-config user_data_base',
      'cloud-config user_data_proxy',
      'multipart user_data',
      'stand-in network $internal_net',
      'stand-in floating-ip $floating_ips[$index]',
    ]);
    expect(wiresOf(text)).toEqual([
      'floatingip_association attachment $floating_ips[$index]',
      'floatingip_association attachment port',
      'instance attachment port',
      'instance reference user_data',
      'port attachment $internal_net',
      'user_data reference user_data_base',
      'user_data reference user_data_proxy',
    ]);
  });

  test('a group of unknown size on three stand-in networks', () => {
    const text = pasted('coreos-group-heatit');
    const [group, ...networks] = graphOf(text).nodes;
    expect(group).toMatchObject({ name: 'servers', count: { text: '?', tone: 'unknown' } });
    expect(networks.map(({ nature, role, chips }) => `${nature} ${role} ${chips[0].tone}`)).toEqual([
      'stand-in network plain',
      'stand-in network plain',
      'stand-in network unknown',
    ]);
    expect(wiresOf(text)).toEqual(networks.map(({ name }) => `servers attachment ${name}`));
  });

  test('two deployment groups that reach both servers, one waiting for the other', () => {
    const text = pasted('software-deployments-gutter');
    expect(graphOf(text).nodes).toHaveLength(6);
    expect(wiresOf(text).map((wire) => wire.replaceAll('my_software_', ''))).toEqual([
      'create_deploy reference create_config',
      'create_deploy reference server1',
      'create_deploy reference server2',
      'start_deploy depends create_deploy',
      'start_deploy reference start_config',
      'start_deploy reference server1',
      'start_deploy reference server2',
    ]);
  });
});

describe('the corpus', () => {
  const drawn = corpus().flatMap((expected) => {
    const { template } = read(expected.text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));
    return template ? [{ ...expected, template, graph: buildGraph(Stack.root(template)) }] : [];
  });

  test('has each resource once, as a node or on its network, and no loose wire', () => {
    expect(drawn.length).toBeGreaterThan(450);
    for (const { path, template, resources, graph } of drawn) {
      const names = allNodes(graph).flatMap(({ nature, name }) => (nature === 'resource' ? name : []));
      expect(names.sort(), path).toEqual(
        (resources ? Object.keys(resources) : [...template.resources.keys()]).sort(),
      );
      const ids = new Set(graph.nodes.map(({ id }) => id));
      expect(
        graph.edges.filter(({ from, to }) => !ids.has(from) || !ids.has(to)),
        path,
      ).toEqual([]);
    }
  });

  test('has a wire for each of Heat’s dependencies, and for each wait that it keeps at creation', () => {
    const missing = drawn.flatMap(({ path, graph, template, dependencies = [], implicit = [] }) => {
      const stack = Stack.root(template);
      const kept = implicit.filter(([from, to]) => implicitNeeds(stack, from, 'creation').includes(to));
      const homeOf = (name) =>
        graph.nodes.find(({ subnets }) => subnets.some((subnet) => subnet.name === name))?.id ??
        resourceId(name);
      const wires = new Set(graph.edges.map(({ from, to }) => `${from} ${to}`));
      return [...dependencies, ...kept]
        .filter(([from, to]) => homeOf(from) !== homeOf(to) && !wires.has(`${homeOf(from)} ${homeOf(to)}`))
        .map((pair) => `${path}: ${pair.join(' → ')}`);
    });
    expect(missing).toEqual([]);
  });

  test('has no implicit wait that Heat has not', () => {
    const judged = drawn.filter(
      ({ implicit, gaps = {} }) => implicit && !Object.keys(gaps).some((gap) => gap.startsWith('implicit')),
    );
    const invented = judged.flatMap(({ path, template, resources, implicit, dependencies }) => {
      const stack = Stack.root(template);
      const known = new Set([...implicit, ...dependencies].map((pair) => pair.join(' → ')));
      return [...template.resources.values()]
        .flatMap((resource) =>
          implicitNeeds(stack, resource.name, 'creation').map((name) => [resource.name, name]),
        )
        .filter((pair) => pair.every((name) => resources[name].enabled) && !known.has(pair.join(' → ')))
        .map((pair) => `${path}: ${pair.join(' → ')}`);
    });
    expect(invented).toEqual([]);
  });
});
