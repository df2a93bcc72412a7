import { beforeEach, expect, test } from 'vitest';
import { activeFile, drop, dropPlansFor, getState, newFile, openNew, typeText } from '..';
import { startTestStore } from '../testing';
import { drawnGraph, readActive } from './source';

startTestStore();

const STACK = `heat_template_version: 2021-04-16
resources:
  web:
    type: OS::Nova::Server
`;
const VOLUME = { kind: 'type', type: 'OS::Cinder::Volume' };
const ORIGIN = { x: 0, y: 0 };

const nodeOf = (name) => drawnGraph(readActive().template).nodes.find((node) => node.name === name);
const text = () => activeFile().text;

beforeEach(() => openNew('Test', [newFile('stack.yaml', STACK)]));

test('drop plans are worked out once during a drag', () => {
  const offer = dropPlansFor(VOLUME, nodeOf('web'));
  expect(offer.plans).toHaveLength(1);
  expect(dropPlansFor(VOLUME, nodeOf('web'))).toBe(offer);
});

test('the next drag gets its own drop plans', () => {
  const web = nodeOf('web');
  dropPlansFor(VOLUME, web);
  drop({ kind: 'type', type: 'OS::Neutron::Port' }, web, ORIGIN, ORIGIN);
  expect(text()).toContain('OS::Neutron::Port');
  expect(text()).not.toContain('OS::Cinder::Volume');
});

test('drop plans are worked out again after an edit', () => {
  const web = nodeOf('web');
  dropPlansFor(VOLUME, web);
  typeText(STACK.replace('OS::Nova::Server', 'OS::Neutron::Net'));
  expect(dropPlansFor(VOLUME, web).plans).toEqual([]);
});

test('what is dropped on a card is selected', () => {
  drop(VOLUME, nodeOf('web'), ORIGIN, ORIGIN);
  expect(getState().shown.selection.nodes).toEqual([nodeOf('web_volume').id]);
});

test('a drop that cannot attach adds the resource and says why', () => {
  drop({ kind: 'type', type: 'OS::Neutron::Router' }, nodeOf('web'), ORIGIN, ORIGIN);
  expect(text()).toContain('OS::Neutron::Router');
  expect(getState().notice.text).toBe(
    'It was added, but not attached. These two have nothing to do with each other.',
  );
});
