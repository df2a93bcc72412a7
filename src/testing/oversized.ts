// Templates that exceed one of the limits on depth, size or work, most of them by expanding when evaluated.

export const HEAD = 'heat_template_version: 2018-08-31\n';

export const times = (count, make, between = '\n') =>
  Array.from({ length: count }, (_, index) => make(index)).join(between);
export const holding = (value) =>
  `resources:\n  v:\n    type: OS::Heat::Value\n    properties:\n      value: ${value}\n`;
const nest = (levels, wrap, core) => Array.from({ length: levels }).reduce(wrap, core);
const doubling = (value, resources = 1) => ({
  text: `${HEAD}parameters:\n  p: {type: json, default: [${'x'.repeat(100)}]}\nresources:\n${times(
    resources,
    (index) => `  r${index}: {type: self.yaml, properties: {p: ${value(index)}}}`,
  )}\n`,
  isOwnChild: true,
});
const P = '{get_param: p}';

const PAST = {
  'flow depth': HEAD + holding('['.repeat(50_000) + ']'.repeat(50_000)),
  'flow depth, never closed': HEAD + holding('{a: '.repeat(50_000)),
  'flow depth, with no sections': '['.repeat(50_000),
  'block depth': `${HEAD}outputs:\n${times(500, (index) => `${' '.repeat(index + 1)}a:`)}\n`,
  'dash depth': `${HEAD}outputs:\n  o:\n    value:\n      ${'- '.repeat(50_000)}x\n`,
  'JSON depth': `{"heat_template_version": "2018-08-31", "outputs": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
  'depth in a JSON parameter': `${HEAD}parameters:\n  p: {type: json, default: '${'['.repeat(5000)}${']'.repeat(5000)}'}\n${holding(P)}`,
  'depth through aliases': `${HEAD}outputs:\n  o0: {value: &a0 x}\n${times(
    100,
    (index) => `  o${index + 1}: {value: &a${index + 1} ${'['.repeat(100)}*a${index}${']'.repeat(100)}}`,
  )}\n${holding('*a100')}`,
  'aliases of aliases': `${HEAD}outputs:\n  o0: {value: &a0 x}\n${times(
    12,
    (index) => `  o${index + 1}: {value: &a${index + 1} [${times(9, () => `*a${index}`, ',')}]}`,
  )}\n`,
  'aliases of branches':
    HEAD + holding(nest(17, (inner, _, level) => `{if: [c, &a${level} ${inner}, *a${level}]}`, P)),
  'a wide list far down':
    HEAD + holding(`${'['.repeat(190)}${times(20_000, () => P, ',')}${']'.repeat(190)}`),
  'aliases far down':
    `${HEAD}outputs:\n  o: {value: &a [${times(1000, () => P, ',')}]}\n` +
    holding(`${'['.repeat(190)}${times(90, () => '*a', ',')}${']'.repeat(190)}`),
  'aliases of calls':
    `${HEAD}outputs:\n  o: {value: &a [${times(1000, () => '{get_resource: none}', ',')}]}\n` +
    holding(`[${times(300, () => '*a', ',')}]`),
  'aliases of a long text': `${HEAD}description: &a ${'x'.repeat(100_000)}\n${holding(`[${times(20_000, () => '*a', ',')}]`)}`,
  digits: HEAD + holding(`1${':1'.repeat(100_000)}`),
  repeat:
    HEAD +
    holding(
      `{repeat: {template: abcdefgh, for_each: {${[...'abcdefgh'].map((key) => `${key}: [${times(30, (index) => `'${index}'`, ',')}]`)}}}}`,
    ),
  'nested repeat':
    HEAD + holding(nest(30, (inner) => `{repeat: {for_each: {a: [a, a, a]}, template: ${inner}}}`, '[]')),
  'nested str_replace':
    HEAD + holding(nest(30, (inner) => `{str_replace: {template: aaaaaaaa, params: {a: ${inner}}}}`, 'a')),
  'nested list_join': HEAD + holding(nest(40, (inner) => `{list_join: [${inner}, [a, b, c, d, e]]}`, 'a')),
  'split into many':
    HEAD +
    holding(
      `{str_split: [',', ${nest(7, (inner) => `{str_replace: {template: aaaaaaaaaa, params: {a: ${inner}}}}`, "','")}]}`,
    ),
  'one parameter in many outputs': `${HEAD}parameters:\n  p: {type: string, default: ${'x'.repeat(500_000)}}\noutputs:\n${times(3000, (index) => `  o${index}: {value: ${P}}`)}\n`,
  'chain of conditions': `${HEAD}conditions:\n${times(3000, (index) => `  c${index}: {not: c${index + 1}}`)}\n  c3000: true\n${holding('{if: [c0, a, b]}')}`,
  'a template that includes itself': doubling(() => P),
  'a wide tree': doubling((index) => `[${index}, ${P}]`, 60),
  'list_concat through nested templates': doubling(() => `{list_concat: [${times(200, () => P, ',')}]}`),
  'map_merge through nested templates': doubling(
    () => `{map_merge: [${times(200, (index) => `{k${index}: ${P}}`, ',')}]}`,
  ),
  'groups in groups':
    HEAD +
    `resources:\n  g: ${nest(12, (inner) => `{type: OS::Heat::ResourceGroup, properties: {count: 1000000000, resource_def: ${inner}}}`, '{type: OS::Heat::None, properties: {name: n%index%}}')}\n`,
};

/** Each case has a text and its analysis options. `spendsAllWork` marks those that use up the whole work limit. */
export const PAST_A_LIMIT = Object.entries(PAST).map(([name, given]) => {
  const text = given.text ?? given;
  return {
    name,
    spendsAllWork: /^nested|many|wide|through nested/.test(name),
    text,
    options: { path: 'root.yaml', files: given.isOwnChild ? { 'self.yaml': text } : {} },
  };
});
