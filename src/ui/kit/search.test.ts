import { expect, test } from 'vitest';
import { search } from './search';

const GROUPS = [
  { items: [{ label: 'Tidy', detail: 'Moves every server' }, { label: 'Fit' }] },
  {
    items: [
      { label: 'OS::Nova::ServerGroup', aliases: ['ServerGroup'] },
      { label: 'OS::Nova::Server', aliases: ['Server'] },
    ],
  },
];
const found = (query) => search(GROUPS, query).map(({ items }) => items.map(({ label }) => label));

test('puts the closest item, and its group, first', () => {
  expect(found('server')).toEqual([['OS::Nova::Server', 'OS::Nova::ServerGroup'], ['Tidy']]);
});

test('wants every word, in any order', () => {
  expect(found('group nova')).toEqual([['OS::Nova::ServerGroup']]);
});

test('keeps the given order for an empty query', () => {
  expect(search(GROUPS, ' ')).toEqual(GROUPS);
});
