import { allTypes, VERSIONS } from '../hot/catalog';
import { at, changeData, children, withValue } from '../hot/syntax';

function* pathsIn(data, path = []) {
  for (const [step, child] of children(data)) {
    yield [...path, step];
    yield* pathsIn(child, [...path, step]);
  }
}

const KEYS = [
  'condition',
  'depends_on',
  'metadata',
  'external_id',
  'deletion_policy',
  'update_policy',
  'default',
  'tags',
  'constraints',
  'constructor',
];

/** The template with one thing removed, renamed, added, or replaced by something that may not belong there. */
export function mutate({ pick, below }, template) {
  const paths = [...pathsIn(template)];
  const path = pick(paths);
  const name = (section) => pick([...Object.keys(at(template, section) ?? {}), 'nothing']);
  const value = pick([
    () => pick([null, '', 'text', 'Snapshot', 0, -1, 1.5, true, [], {}, ['a'], [1], { a: 1 }, [{}]]),
    () => name(pick(['resources', 'parameters', 'conditions'])),
    () => ({ get_param: name('parameters') }),
    () => ({ get_resource: name('resources') }),
    () => ({
      get_attr: [name('resources'), pick(['name', 'show', 'value', 'refs', 'nothing', 'resource.0.nothing'])],
    }),
    () => ({ if: [name('conditions'), at(template, ...path), at(template, ...pick(paths))] }),
    () => ({
      [pick([...pick(VERSIONS).functions].filter((each) => each !== 'get_file' && each !== 'yaql'))]: at(
        template,
        ...path,
      ),
    }),
    () => at(template, ...pick(paths)),
  ])();
  switch (below(8)) {
    case 0:
    case 1:
      return changeData(template, { op: 'remove', path });
    case 2:
      return changeData(template, { op: 'rename', path, name: pick([...KEYS, String(pick(paths).at(-1))]) });
    case 3:
      return withValue(template, [...path.slice(0, 2), pick(KEYS)], value);
    case 4:
      return below(4) === 0
        ? withValue(template, ['heat_template_version'], pick(VERSIONS).date)
        : withValue(template, path, value);
    default:
      return withValue(template, path, value);
  }
}

const SAMPLES = {
  ip_addr: ['10.0.0.1', '10.0.0.1', 'fd00::1', '10.0.0.01'],
  net_cidr: ['10.0.0.0/24', '10.0.0.1/24', 'fd00::/64', '10.0.0.0'],
  mac_addr: ['fa:16:3e:00:00:01', 'fa16.3e00.0001', 'fa:16'],
  dns_domain: ['example.org.', 'example.org'],
  cron_expression: ['*/5 0 * * mon', '61 * * * *'],
  timezone: ['Europe/Paris', 'Mars/Olympus'],
  expiration: ['2999-01-01T00:00:00Z', '2001-01-01', '2999-02-30'],
};

/** A resource of any built-in type, with values that mostly fit each on its own. */
export function randomResource({ pick, chance, several }, type = pick([...allTypes().keys()])) {
  const odds = pick([0.05, 0.2, 0.4]);
  const fill = (fields) =>
    Object.fromEntries(
      Object.entries(fields)
        .filter(([, { required }]) => chance(required ? 0.97 : odds))
        .map(([name, schema]) => [name, sample(schema)]),
    );
  const sample = ({ type, fields, item, allowed, range, custom }) => {
    if (chance(0.04))
      return pick([
        null,
        '',
        { get_attr: ['net', 'name'] },
        { get_resource: 'net' },
        { get_resource: 'box' },
      ]);
    if (type === 'list') return several(2, () => (allowed ? pick(allowed) : item ? sample(item) : 'a'));
    if (type === 'map') return fields ? fill(fields) : pick([{}, { a: 'b' }, { shared: true }]);
    if (allowed) return pick(allowed);
    if (type === 'boolean') return pick([true, false, 'True']);
    if (type === 'integer' || type === 'number') return (range?.min ?? 0) + pick([0, 1, 2]);
    return pick(SAMPLES[custom] ?? ['a', 'b']);
  };
  return { type, properties: fill(allTypes().get(type).properties) };
}
