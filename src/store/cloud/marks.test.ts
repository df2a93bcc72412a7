import { expect, test } from 'vitest';
import { resourceId } from '../../hot/graph';
import { buildTopology, scopedId } from '../../hot/topology';
import { eventsOf } from '../../testing/stack-events';
import { HEADER, stackOf } from '../../testing/stacks';
import { getState, setState } from '../state';
import { startTestStore } from '../testing';
import { keepMarked } from './marks';
import { treeOf } from './progress';
import { useStatusMarks } from './state';
import { EMPTY_TIMELINE, withEvents, withListing } from './timeline';
import { useWatch } from './watch';

startTestStore();
keepMarked();

const ROOT = `${HEADER}resources:
  web: {type: OS::Heat::ResourceGroup, properties: {count: 3, resource_def: {type: web.yaml}}}`;
const MEMBER = `${HEADER}resources:
  server: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{network: lan}]}}`;
const { graph, scopes } = buildTopology(stackOf(ROOT, { files: { 'web.yaml': MEMBER } }));
setState({ shown: { drawing: { view: 'topology', top: getState().workspace.root, graph, scopes } } });

const STARTED = ['', 'web ', 'web/0 ', 'web/1 ', 'web/2 '].map((path) => `${path}CREATE_IN_PROGRESS`);

function serverMarkFor(timeline) {
  useWatch.setState({ resources: treeOf(timeline, { status: 'CREATE_IN_PROGRESS' }) });
  return useStatusMarks.getState().get(scopedId('web/*', resourceId('server')));
}

test.each([
  [[], 'waiting', undefined],
  [['web/0/server CREATE_COMPLETE'], 'waiting', '1/3'],
  [['web/0/server CREATE_COMPLETE', 'web/2/server CREATE_IN_PROGRESS'], 'creating', '1/3'],
  [['web/0/server CREATE_COMPLETE', 'web/2/server CREATE_FAILED'], 'create failed', undefined],
])('the card of like members follows them all: %j', (events, words, count) => {
  expect(serverMarkFor(withEvents(EMPTY_TIMELINE, eventsOf(...STARTED, ...events)))).toMatchObject({
    words,
    count,
  });
});

test('and has all their addresses', () => {
  const server = (member, address) => ({
    resourcePath: ['web', member, 'server'],
    addresses: [address],
    addressesByNetwork: { lan: [address] },
  });
  const listing = [
    { resourcePath: ['web'] },
    { resourcePath: ['web', '0'] },
    { resourcePath: ['web', '1'] },
    server('0', '10.0.0.4'),
    server('1', '10.0.0.9'),
  ];
  const mark = serverMarkFor(
    withListing(
      EMPTY_TIMELINE,
      listing.map((each) => ({ ...each, status: 'CREATE_COMPLETE' })),
    ),
  );
  expect([mark.words, mark.addressesByNetwork.get('lan')]).toEqual(['complete', ['10.0.0.4', '10.0.0.9']]);
});
