// The projects that are launched on a real cloud. Each has a name and its files, of which `stack.yaml` is the root.
import {
  addBalancer,
  addBlock,
  addConnected,
  allow,
  connections,
  edit,
  joinPool,
  poolOffers,
} from '../../hot/edits';
import { BLOCKS, typeFor } from '../../hot/kinds';
import { read } from '../../hot/model';
import { networkOf } from '../../hot/network';
import { Stack } from '../../hot/stack';
import { STARTERS } from '../../store/persistence/starters';
import { add, edited, templateOf } from '../compose';
import { filesIn } from '../project';

export const ROOT = 'stack.yaml';

const examples = Object.fromEntries(filesIn('public/examples'));

export const starters = () =>
  STARTERS.map(({ file, nested = [] }) => ({
    name: `the starter ${file}`,
    files: { [ROOT]: examples[file], ...Object.fromEntries(nested.map((path) => [path, examples[path]])) },
  }));

const block = (id) => addBlock(BLOCKS.find((each) => each.id === id));

export const blocks = () =>
  BLOCKS.map(({ id }) => ({ name: `the block ${id}`, files: { [ROOT]: edited('', block(id)) } }));

const stackOf = (files) =>
  Stack.root(read(files[ROOT]).template, { path: ROOT, readFile: (path) => files[path] });

/** These two return the files as they were if the edit is refused, as the page would leave them. */
function withIntent(files, intent) {
  const { text = files[ROOT] } = edit(files[ROOT], intent);
  return { ...files, [ROOT]: text };
}

function withStackEdit(files, change, request) {
  const { texts = [] } = change(stackOf(files), files[ROOT], request);
  return { ...files, ...Object.fromEntries(texts) };
}

const BALANCER = { serves: 'a new group', protocol: 'HTTP', port: 80, hasFloatingIp: true, hasMonitor: true };

/** Makes the edits that the gestures of the shop's browser test make. */
export function shop() {
  let files = withStackEdit({ [ROOT]: edited('', block('ssh-server')) }, addBalancer, BALANCER);
  files = withIntent(files, addConnected(typeFor('server'), { resource: 'network' }));
  files = withIntent(files, addConnected(typeFor('volume'), { resource: 'server_2' }));
  for (const [from, to, ports] of [
    ['web', 'server_2', 'tcp/5432'],
    ['server', 'web', 'tcp/22'],
    ['server', 'server_2', 'tcp/22'],
  ])
    files = withStackEdit(files, allow, { from, to, ports });
  return { name: 'a shop made by gestures', files };
}

// biome-ignore format: a table
const ROLES = [
  'network', 'router', 'port', 'server', 'server', 'floating-ip', 'security-group', 'volume', 'config', 'cloud-config',
  'server-group', 'group', 'load-balancer', 'listener', 'pool', 'health-monitor',
];

const GESTURES = [
  (files, { pick }) => withIntent(files, add(pick(ROLES))),
  (files, { pick }) => withIntent(files, block(pick(BLOCKS).id)),
  ...Array(4).fill((files, { pick }, name) =>
    withIntent(files, addConnected(typeFor(pick(ROLES)), { resource: name() })),
  ),
  ...Array(10).fill((files, { pick }, name) => {
    const { plans } = connections(templateOf(files[ROOT]), { resource: name() }, { resource: name() });
    const wires = plans.filter(({ onlyOrders }) => !onlyOrders);
    return wires.length > 0 ? withIntent(files, pick(wires).intent) : files;
  }),
  (files, { pick, chance }, name) =>
    withStackEdit(files, addBalancer, {
      ...BALANCER,
      serves: chance(0.3) ? 'a new group' : { path: name() },
      protocol: pick(['HTTP', 'HTTPS', 'TCP']),
    }),
  ...Array(3).fill((files, { pick }, name) =>
    withStackEdit(files, allow, {
      from: pick(['internet', name()]),
      to: name(),
      ports: pick(['tcp/443', 'udp/53', 'icmp']),
    }),
  ),
  ...Array(3).fill((files, _, name) => {
    const servers = name();
    const [offer] = poolOffers(networkOf(stackOf(files)), 'pool', servers);
    return offer
      ? withStackEdit(files, joinPool, { servers, pool: offer.pool, port: offer.port ?? 80 })
      : files;
  }),
];

/** Starts from a block, and makes random drops, wires and arrows until so many have changed something. */
export function composed(dice, number, changes = 7) {
  let files = { [ROOT]: edited('', block(dice.pick(BLOCKS).id)) };
  for (let made = 0; made < changes; ) {
    const names = [...templateOf(files[ROOT]).resources.keys()];
    const next = dice.pick(GESTURES)(files, dice, () => dice.pick(names));
    if (next[ROOT] !== files[ROOT]) made++;
    files = next;
  }
  return { name: `random stack ${number}`, files };
}
