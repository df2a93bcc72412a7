import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { Analyser, analyse } from '../hot/analyse';
import { addResource, connect, edit, remove, rename, setValue } from '../hot/edits';
import { clearReadCache, read } from '../hot/model';
import { randomEdit } from './random-edits';

export const OPTIONS = {
  path: 'main.yaml',
  environments: ['env.yaml'],
  files: {
    'child.yaml': `heat_template_version: 2021-04-16
parameters: {size: {type: number}, label: {type: string}}
resources:
  disk: {type: OS::Cinder::Volume, properties: {size: {get_param: size}, name: {get_param: label}}}
outputs: {size: {value: {get_attr: [disk, size]}}}
`,
    'env.yaml': 'resource_registry: {My::Thing: child.yaml}\n',
    'note.txt': 'A note.',
  },
};

function gesture(text, { pick }) {
  const { template } = read(text);
  if (!template?.resources.size) return text;
  const name = () => pick([...template.resources.keys()]);
  const parameter = pick([...template.parameters.keys(), 'other']);
  const condition = pick([...template.conditions.keys(), false]);
  const type = pick(['OS::Nova::Server', 'OS::Neutron::Subnet', 'OS::Neutron::Net', 'child.yaml']);
  const intent = pick([
    () => addResource(type),
    () => connect({ resource: name() }, { resource: name() }),
    () => remove('resources', [name()]),
    () => rename('resources', name(), 'renamed'),
    () => rename('parameters', parameter, 'retitled'),
    () => setValue(['parameters', parameter, 'default'], pick(['x', 0, 3, false, ['a'], name()])),
    () => setValue(['parameters', parameter, 'hidden'], true),
    () => setValue(['resources', name(), 'type'], type),
    () => setValue(['resources', name(), 'condition'], condition),
    () => setValue(['resources', name(), 'depends_on'], name()),
    () => setValue(['resources', name(), 'properties', 'name'], { get_attr: [name(), 'name'] }),
    () => setValue(['resources', name(), 'properties', 'name'], { Ref: pick([name(), parameter]) }),
  ])();
  return edit(text, intent).text ?? text;
}

function otherOptions(options, random) {
  if (random.chance(0.5)) return { ...options, parameters: { [random.pick(['size', 'enabled'])]: '0' } };
  const file = random.pick(Object.keys(options.files));
  return { ...options, files: { ...options.files, [file]: randomEdit(options.files[file], random) } };
}

/** Analyses each version incrementally and afresh, and expects the same. Returns how many reused most resources. */
export function compare(versions) {
  const analyser = new Analyser();
  let spared = 0;
  const quick = versions.map(({ text, options }) => {
    const analysis = analyser.analyse(text, options);
    const { template } = read(text);
    if (template && analyser.cache.recomputed?.resources.size < template.resources.size / 2) spared++;
    return analysis;
  });
  versions.forEach(({ text, options }, index) => {
    clearReadCache();
    const whole = analyse(text, options);
    if (!isDeepStrictEqual(quick[index], whole))
      expect(quick[index], `${versions[index - 1]?.text}\n----- became -----\n${text}`).toStrictEqual(whole);
  });
  return spared;
}

/** Returns successive versions of a template and its options, made by random typing and canvas edits. */
export function randomVersions(original, random, steps) {
  let [text, good, options] = [original, original, OPTIONS];
  return Array.from({ length: steps }, (_, step) => {
    if (step % 12 === 0) [text, options] = [original, OPTIONS];
    else if (random.chance(0.05)) options = otherOptions(options, random);
    else if (random.chance(0.35)) text = gesture(good, random);
    else text = randomEdit(random.chance(0.8) ? good : text, random);
    if (read(text).status === 'template') good = text;
    return { text, options };
  });
}
