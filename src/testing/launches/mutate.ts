// Makes one mistake in a resource of Nova, Neutron, Cinder or Octavia, of a kind that Heat's own schema lets through.
import { typeSchema } from '../../hot/catalog';
import { edit, setValue } from '../../hot/edits';
import { displayPath, referencesIn } from '../../hot/model';
import { templateOf } from '../compose';
import { ROOT } from './projects';

const SERVICES = /^OS::(Nova|Neutron|Cinder|Octavia)::/;

const TEXTS = {
  ip_addr: ['10.0.0.1', '10.0.0.255', '10.0.1.7', '192.168.0.9', 'fd00::7'],
  net_cidr: ['10.0.0.9/24', '10.0.0.0/31', '0.0.0.0/0', '224.0.0.0/24', 'fd00::/48', '10.0.0.0/8'],
  mac_addr: ['fa:16:3e:00:00:01', '00:00:00:00:00:00', 'ff:ff:ff:ff:ff:ff'],
};

function sample(dice, schema) {
  const { type, fields, item, allowed, range, custom } = schema;
  if (type === 'list') return [allowed ? dice.pick(allowed) : sample(dice, item ?? { type: 'string' })];
  if (type === 'map') {
    const chosen = Object.entries(fields ?? {}).filter(
      ([, each]) => each.required || (isCurrent(each) && dice.chance(0.4)),
    );
    return Object.fromEntries(chosen.map(([name, each]) => [name, sample(dice, each)]));
  }
  if (allowed) return dice.pick(allowed);
  if (type === 'boolean') return dice.chance(0.5);
  if (type === 'integer' || type === 'number')
    return dice.pick([range?.min ?? 0, 1, 60, range?.max ?? 70000]);
  return dice.pick(TEXTS[custom] ?? ['', 'text', '/path', '200-299']);
}

/** A name that only a cloud can look up is left alone, since the files cannot tell whether it exists. */
const isCurrent = ({ status, custom }) => !status && !custom?.includes('.');

const MISTAKES = [
  ...Array(3).fill((dice, { path, type }) => {
    const [name, schema] =
      dice.pick(Object.entries(typeSchema(type).properties).filter(([, each]) => isCurrent(each))) ?? [];
    const value = schema && sample(dice, schema);
    return schema && [`${name}: ${JSON.stringify(value)}`, setValue([...path, 'properties', name], value)];
  }),
  (dice, { path, body }) => {
    const key = dice.pick([
      ...Object.keys(body.properties ?? {}).map((name) => ['properties', name]),
      ...(body.depends_on ? [['depends_on']] : []),
    ]);
    return key && [`no ${key.at(-1)}`, (draft) => draft.remove([...path, ...key])];
  },
  (dice, { name }, template) => {
    const reference = dice.pick(
      referencesIn(template).filter(({ via, path }) => via === 'get_resource' && path[1] === name),
    );
    const other = dice.pick([...template.resources.keys()]);
    return (
      reference && [
        `${displayPath(reference.path.slice(3))} is ${other}`,
        setValue(reference.namePath, other),
      ]
    );
  },
];

export function mutated(dice, { name, files }) {
  const template = templateOf(files[ROOT]);
  const resources = [...template.resources.values()].filter(({ type }) => SERVICES.test(type));
  for (;;) {
    const resource = dice.pick(resources);
    const [what, intent] = dice.pick(MISTAKES)(dice, resource, template) ?? [];
    const { text } = intent ? edit(files[ROOT], intent) : {};
    if (text && text !== files[ROOT])
      return { name: `${name}, ${resource.name} with ${what}`, files: { ...files, [ROOT]: text } };
  }
}
