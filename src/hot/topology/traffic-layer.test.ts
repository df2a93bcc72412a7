import { expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { floatingIp, fromGroup, group, groups, network, router, server, tcp } from '../../testing/traffic';
import { topStack } from '../analyse';
import { resourceId } from '../graph';
import { buildTopology } from '.';

const LAN = `${HEADER}resources:${network('lan', '10.0.0.0/24')}${router('gate', ['lan'])}`;
const drawn = (resources, focus?) =>
  buildTopology(topStack(`${LAN}${resources}\n`, {}), undefined, { focus });
const arrowsOf = ({ links }) => links.map(({ traffic, to, label }) => `${traffic} ${to}: ${label}`);
const cardsOf = ({ zones }) => zones.flatMap(({ cards }) => cards);

test('the internet and each tier get one arrow, with its ports and the rules behind it', () => {
  const topology = drawn(
    group('front', tcp(443)) +
      group('back', tcp(5432, fromGroup('front')), tcp(6379, fromGroup('front'))) +
      server('web', 'lan', groups('front')) +
      floatingIp('web') +
      server('db', 'lan', groups('back')),
  );
  expect(arrowsOf(topology)).toEqual([
    'exposed resource:web: 443 from anywhere',
    'flow resource:db: 5432, 6379',
  ]);
  const flow = topology.traffic.entries.find(({ kind }) => kind === 'flow');
  expect(flow.causes.map(({ source }) => source.path.join('.'))).toEqual([
    'resources.back.properties.rules.0',
    'resources.back.properties.rules.1',
  ]);
});

test.each([
  [[tcp(22, 'remote_ip_prefix: 203.0.113.0/24'), tcp(443)], '443 from anywhere +1'],
  [[tcp(443, 'remote_ip_prefix: 203.0.113.0/24'), tcp(443)], '443 from anywhere'],
  [
    [tcp(22, 'remote_ip_prefix: 203.0.113.0/24'), tcp(443, 'remote_ip_prefix: 192.0.2.0/24')],
    '22, 443 from 2 ranges',
  ],
])('an arrow never hides that a port is open to every address', (rules, label) => {
  const topology = drawn(
    group('front', ...rules) + server('web', 'lan', groups('front')) + floatingIp('web'),
  );
  expect(arrowsOf(topology)).toEqual([`exposed resource:web: ${label}`]);
});

test('a group that is open to itself marks its cards, and draws no mesh', () => {
  const members = ['a', 'b', 'c'].map((name) => server(name, 'lan', groups('peers')));
  const topology = drawn(group('peers', tcp(2380, 'remote_mode: remote_group_id')) + members.join(''));
  expect(arrowsOf(topology)).toEqual([]);
  expect(cardsOf(topology).flatMap(({ openWithin }) => openWithin ?? [])).toEqual(['2380', '2380', '2380']);
});

test('a busy stack shows only the flows of the selected card', () => {
  const chain = Array.from(
    { length: 20 },
    (_, at) =>
      group(`g${at}`, tcp(80, fromGroup(`g${(at + 19) % 20}`))).replace('{get_resource: g19}', 'other') +
      server(`s${at}`, 'lan', groups(`g${at}`)),
  ).join('');
  expect(drawn(chain)).toMatchObject({ links: [], traffic: { isBusy: true } });
  expect(arrowsOf(drawn(chain, resourceId('s5')))).toEqual(
    expect.arrayContaining(['flow resource:s5: 80', 'flow resource:s6: 80']),
  );
});

test('an edit of a shared group’s rule changes only the card that owns the group', () => {
  const cardsWith = (port) =>
    cardsOf(
      drawn(
        group('shared', tcp(port)) +
          server('a', 'lan', groups('shared')) +
          server('b', 'lan', groups('shared')),
      ),
    );
  const [before, after] = [cardsWith(80), cardsWith(81)];
  expect(after.at(-2)).not.toEqual(before.at(-2));
  expect(after.at(-1)).toEqual(before.at(-1));
});
