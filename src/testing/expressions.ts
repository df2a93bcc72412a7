import { WholeFloat } from '../hot/syntax';

const PARAMETERS = {
  text: { type: 'string', default: 'a,b c' },
  yes: { type: 'string', default: true },
  whole: { type: 'number', default: '1' },
  real: { type: 'number', default: '1.0' },
  flag: { type: 'boolean', default: 'on' },
  list: { type: 'comma_delimited_list', default: 'a, b,1' },
  mixed: { type: 'comma_delimited_list', default: [1, true, null, 0.5, ["it's"]] },
  map: { type: 'json', default: '{"a": [1, 2.0, null], "b": {"é": "x"}, "k": "a"}' },
};
const TEXTS = [
  '',
  'a',
  'b',
  'ab',
  'a,b',
  '1',
  '-1',
  ' 0 ',
  'k',
  '%x%',
  'a %x% ab %y%',
  'é/ +?',
  '::1',
  '[1, "a"]',
  '😀"\n',
];
const OTHERS = [
  null,
  true,
  false,
  0,
  1,
  -1,
  80,
  2.5,
  1e-7,
  new WholeFloat(1),
  new WholeFloat(1e16),
  2n ** 70n,
];

/** A template of the version whose outputs are calls that are well formed, though their values may not fit. */
export function expressionTemplate({ pick, chance, several }, version, outputs) {
  const since = (date) => version.date >= date;
  const param = (...names) => ({ get_param: pick(names) });
  const call = (depth, makers) => {
    const names = Object.keys(makers).filter((name) => version.functions.has(name));
    const name = depth > 0 && chance(0.7) ? pick(names) : undefined;
    return name && { [name]: makers[name](depth - 1) };
  };
  const orAny = (make) => (depth) => (chance(0.06) ? any(depth) : make(depth));
  const mapOf = (make) => Object.fromEntries(several(3, () => [pick(['a', 'b', 'ab', 'k', '%x%']), make()]));
  const branch = (make) => (depth) =>
    [condition(depth), make(depth), make(depth)].slice(0, since('2021-04-16') && chance(0.4) ? 2 : 3);
  const replace = (depth) => ({
    template: text(depth),
    params: mapOf(() => (chance(0.5) ? text : any)(depth)),
  });
  const join = (most) => (depth) => [text(0), list(depth), ...several(most, () => list(depth))];

  const text = orAny(
    (depth) =>
      call(depth, {
        get_param: () => pick(['text', 'yes', ['list', pick([0, -1, '1', 7])], ['map', 'k'], ['text', 2]]),
        str_replace: replace,
        str_replace_strict: replace,
        str_replace_vstrict: replace,
        list_join: join(since('2015-10-15') ? 1 : 0),
        str_split: (inner) => [pick([',', ' ', 'a']), text(inner), pick([0, 1, -1, '0', 5])],
        digest: (inner) => [pick(['md5', 'SHA1', 'sha256', 'sha3_224', 'crc']), text(inner)],
        make_url: (inner) => ({
          ...(chance(0.7) && { scheme: pick(['http', 'mysql']) }),
          ...Object.fromEntries(
            several(4, () => [
              pick(['username', 'password', 'host', 'path', 'fragment']),
              { list_join: ['', [text(inner)]] },
            ]),
          ),
          ...(chance(0.3) && { port: pick([80, '443', param('whole')]) }),
          ...(chance(0.3) && { query: mapOf(() => any(0)) }),
        }),
        if: branch(text),
        Ref: () => 'text',
        'Fn::Join': join(0),
        'Fn::Base64': text,
        'Fn::Replace': (inner) => [mapOf(() => any(0)), text(inner)],
        'Fn::Select': (inner) =>
          chance(0.5) ? [pick([0, '1', -1, 9, 'a']), list(inner)] : [text(0), map(inner)],
      }) ?? pick(TEXTS),
  );
  const list = orAny(
    (depth) =>
      call(depth, {
        get_param: () => pick(['list', 'mixed', ['map', 'a']]),
        str_split: (inner) => [pick([',', ' ', null, '']), text(inner)],
        list_concat: (inner) => several(3, () => list(inner)),
        list_concat_unique: (inner) => several(3, () => several(3, () => any(inner))),
        filter: (inner) => [several(3, () => any(0)), chance(0.5) ? list(inner) : several(4, () => any(0))],
        repeat: (inner) => ({
          for_each: {
            '%x%': (chance(0.2) ? map : list)(inner),
            ...(chance(0.5) && { [pick(['%y%', 'a'])]: list(inner) }),
          },
          template: (chance(0.5) ? text : any)(inner),
          ...(chance(0.3) && { permutations: false }),
        }),
        if: branch(list),
        'Fn::Split': (inner) => [',', text(inner)],
      }) ?? several(3, () => text(depth - 1)),
  );
  const map = orAny(
    (depth) =>
      call(depth, {
        get_param: () => pick(['map', ['map', 'b']]),
        map_merge: (inner) => several(3, () => map(inner)),
        map_replace: (inner) => [map(inner), { keys: mapOf(() => pick(TEXTS)), values: map(inner) }],
        if: branch(map),
        'Fn::MemberListToMap': () => [
          'K',
          'V',
          several(4, () => `.member.${pick([0, 1])}.${pick(['K', 'V'])}=${pick(TEXTS)}`),
        ],
      }) ?? mapOf(() => any(depth - 1)),
  );
  const any = (depth) =>
    pick([
      () => pick(OTHERS),
      () => pick(TEXTS),
      () => param(...Object.keys(PARAMETERS), ['map', 'a', pick([1, 'x', true, 1.5])]),
      ...(depth > 0
        ? [text, list, map, (inner) => call(inner, { contains: () => [any(0), pick([list, text])(0)] }) ?? 1]
        : []),
    ])(depth - 1);
  const condition = (depth) =>
    pick([
      () => pick([true, false, 'on', 'off', param('flag')]),
      () => ({ equals: [any(0), any(0)] }),
      ...(depth > 0
        ? [
            () => ({ not: condition(depth - 1) }),
            () => ({ [pick(['and', 'or'])]: [condition(depth - 1), condition(0)] }),
          ]
        : []),
    ])();

  return {
    heat_template_version: version.date,
    parameters: PARAMETERS,
    ...(since('2016-10-14') && {
      conditions: { on: { equals: [param('whole'), param('real')] }, off: { not: 'on' } },
    }),
    outputs: Object.fromEntries(
      Array.from({ length: outputs }, (_, index) => [`o${index}`, { value: pick([text, list, map])(3) }]),
    ),
  };
}
