import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { corpus, readShared, SHARED } from '../../testing/corpus';
import { parse } from '../syntax';
import { build, hasDirectives, parseScale } from '.';

function builtIn(folder, path, { values = {}, scales = [] }) {
  const readFile = (name) =>
    existsSync(join(SHARED, 'corpus', folder, name)) ? readShared(join('corpus', folder, name)) : undefined;
  return build(readFile(path), {
    path,
    readFile,
    values,
    scales: scales.map((text) => parseScale(text).scale),
  });
}

const resourcesOf = (text) => parse(text).document.root.data.resources;

describe('the original tools’ own cases', () => {
  const values = {
    'ssh-key': 'pavlo',
    'server-name': 'coreos',
    'private-network-uuid': '00497c93-978b-4ec8-b3f2-7fd0ea738ef4',
    'servers-count': '3',
    'network-interface': 'eth2',
    'coreos-token': 'abc',
  };

  test.each([
    ['engine/simple_insertion', 'a.yaml'],
    ['engine/recursive_insertion', 'a.yaml'],
    ['engine/complete', 'heat.yaml'],
    ['parameters/yaml', 'heat.yaml'],
  ])('heatit: %s, byte for byte', (folder, file) => {
    const result = readShared(`corpus/heatit/fixtures/${folder}/result.yaml`);
    expect(builtIn('heatit/fixtures', `${folder}/${file}`, { values }).text).toBe(
      result.replace(/@param:([a-z-]+)/g, (_, name) => values[name]),
    );
  });

  test.each([
    ['scale1_hot', 'NovaCompute=3', 'scale_result_hot'],
    ['scale_map_hot', 'NovaCompute=3', 'scale_map_result_hot'],
    ['scale_map_hot', 'NovaCompute=5,1,2', 'scale_map_result_hot_blacklist'],
  ])('tripleo-heat-merge: %s by %s', (input, scale, result) => {
    const { text, warnings } = builtIn('tripleo-2014', `examples/${input}.yaml`, { scales: [scale] });
    const actual = resourcesOf(text);
    const expected = resourcesOf(readShared(`corpus/tripleo-2014/examples/${result}.yaml`));
    // That result is older than its input, and spells the same hosts with Fn::Select.
    if (result.endsWith('blacklist'))
      for (const name of ['NovaCompute0Config', 'NovaCompute3Config', 'NovaCompute4Config']) {
        const { hosts } = actual[name].metadata;
        const servers = hosts.list_join[1].map((host) => host.list_join[1][0].get_attr[0]);
        expect(servers).toEqual(['NovaCompute0', 'NovaCompute3', 'NovaCompute4']);
        expected[name].metadata.hosts = hosts;
      }
    expect(actual).toEqual(expected);
    expect(warnings).toEqual([]);
  });

  test('scales TripleO’s overcloud in its own words', () => {
    const { text, warnings } = builtIn('tripleo-2014', 'overcloud-source.yaml', {
      scales: ['NovaCompute=4,2', 'controller=3'],
    });
    expect(warnings).toEqual([]);
    expect(hasDirectives(text)).toBe(false);
    expect(Object.keys(resourcesOf(text)).filter((name) => /\d$/.test(name))).toEqual([
      ...['NovaCompute0', 'NovaCompute1', 'NovaCompute3'],
      ...['controller0', 'controller1', 'controller2'],
    ]);
  });

  test('leaves real templates alone when nothing in them is scaled', () => {
    const plain = corpus().filter(
      ({ text }, index) => index % 16 === 0 && !hasDirectives(text) && !/\r|__include__/.test(text),
    );
    const scales = [{ name: 'Absent', count: 2, skipped: [] }];
    const readable = plain.filter(({ text }) => parse(text).ok);
    expect(readable.length).toBeGreaterThan(20);
    for (const { path, text } of readable) expect(build(text, { scales }).text, path).toBe(text);
  });
});
