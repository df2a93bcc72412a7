import { expect, test } from 'vitest';
import { analyse } from '../analyse';

const TEXT = `heat_template_version: 2021-04-16
parameters:
  flavor: {type: string, default: small}
  site: {type: string, default: shop, hidden: false}
resources:
  web:
    type: OS::Nova::Server
    properties:
      name: {list_join: ['-', [{get_param: site}, web]]}
      image: {list_join: ['-', [{get_param: site}, image]]}
      flavor: {get_param: flavor}
`;

function cardOf(text, parameters) {
  const [{ subtitle, chips }] = analyse(text, { parameters }).graph.nodes;
  return [subtitle, ...chips.map(({ text }) => text)];
}

test('a card shows computed names, and a parameter by its own name', () => {
  expect(cardOf(TEXT, {})).toEqual(['Server · shop-web', 'shop-image', '$flavor']);
});

test('a value on trial takes the place of its parameter', () => {
  expect(cardOf(TEXT, { flavor: 'large', site: 'blog' })).toEqual([
    'Server · blog-web',
    'blog-image',
    'large',
  ]);
});

test('nothing made from a hidden parameter shows', () => {
  expect(cardOf(TEXT.replace('hidden: false', 'hidden: true'), { site: 'blog' })).toEqual([
    'Server',
    'list_join(…)',
    '$flavor',
  ]);
});
