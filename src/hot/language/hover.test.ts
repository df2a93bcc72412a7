import { describe, expect, test } from 'vitest';
import { cursorIn } from '../../testing/cursor';
import { hoverAt } from './hover';

const markdown = (marked, options?) => hoverAt(...cursorIn(marked), options)?.markdown;
/** Removes Markdown's escapes, to give the text as the user sees it. */
const hover = (marked, options?) => markdown(marked, options)?.replace(/\\(.)/g, '$1');
const shownValue = (marked, options?) => /```\w+\n(.*)\n```/s.exec(markdown(marked, options) ?? '')?.[1];

const HEAD = `heat_template_version: 2021-04-16
parameters:
  site: {type: string, default: east, description: Where it runs}
  image: {type: string}
  secret: {type: string, hidden: true, default: hunter2}
conditions:
  is_east: {equals: [{get_param: site}, east]}
  is_new: {equals: [{get_param: image}, new]}
resources:
  web:
    type: OS::Nova::Server
    properties:
      flavor: small
      networks: [{uuid: a}]
`;
const output = (value) => `${HEAD}outputs:\n  o:\n    value: ${value}\n`;
const on = (word) => HEAD.replace(word, `¦${word}`);

describe('help', () => {
  test.each([
    [on('OS::Nova'), /OS::Nova::Server.*openstack.html#OS::Nova::Server\)/s],
    [on('flavor'), /flavor.* · string · required.*Server-prop-flavor/s],
    [on('uuid'), /now network/],
    [on('resources'), /What the stack creates/],
    [on('site'), /string parameter.*Where it runs.*east/s],
    [output('{get_param: s¦ite}'), /Where it runs/],
    [output('{get_resource: w¦eb}'), /web.* · OS::Nova::Server/],
    [output('{get_attr: [web, net¦works]}'), /attribute · map/],
    [output('{if: [is_¦east, 1, 2]}'), /condition · true/],
    [output('{list¦_join: [a, []]}'), /\[delimiter, list/],
    [`${on('flavor')}      name: {get_param: [`, /required/],
  ])('%#', (marked, expected) => {
    expect(hover(marked)).toMatch(expected);
  });

  test.each([
    on('small'),
    output('1 # get_¦param'),
    output('|\n      get_¦param: site'),
    output('{get_param: no¦ne}'),
    output('{i¦f: 1, else: 2}'),
  ])('has nothing on plain text %#', (marked) => {
    expect(hover(marked)).toBeUndefined();
  });
});

describe('the value of a function', () => {
  test.each([
    ['{¦list_join: [-, [a, {get_param: site}]]}', 'a-east'],
    ['{¦str_split: [",", "a,1"]}', "- a\n- '1'"],
    ['{¦map_merge: [{a: 1}, {b: {get_resource: web}}]}', 'a: 1\nb: ‹ID of web›'],
    [
      '{¦str_replace: {template: "//A/B", params: {A: {get_attr: [web, networks, n, 0]}, B: {get_param: image}}}}',
      '//‹web.networks.n.0›/‹image›',
    ],
    ['{if: [{¦not: is_east}, 1, 2]}', 'false'],
    ['{¦get_param: [site, 9]}', '""'],
  ])('%s', (value, expected) => {
    expect(shownValue(output(value))).toBe(expected);
  });

  test.each([
    ['{¦if: [is_new, 1, 2]}', 'image has no value yet.'],
    ['{¦digest: [md5, {get_resource: web}]}', 'web has to be created first.'],
    ['{¦get_file: boot.sh}', 'The file boot.sh is not open.'],
    ['{¦yaql: {expression: now(), data: 1}}', 'does not work out the yaql function now'],
    ['{¦if: [{not: is_east}, 1]}', 'left out'],
    ['{¦str_split: [",", a, 5]}', 'This fails:'],
    ['{¦list_join: a}', 'Write list_join as'],
    ['{¦get_param: [site', 'once the text is a valid template'],
  ])('says why there is none: %s', (value, expected) => {
    expect(hover(output(value))).toContain(expected);
  });

  test('follows tried values and other files', () => {
    expect(shownValue(output('{¦if: [is_east, a, b]}'), { parameters: { site: 'west' } })).toBe('b');
    expect(shownValue(output('{¦get_file: boot.sh}'), { files: { 'boot.sh': 'reboot\n' } })).toBe('reboot');
  });

  test.each([
    on('secret'),
    output('{¦get_param: secret}'),
    output('{get_param: ¦secret}'),
    output('{¦str_split: [t, {get_param: secret}]}'),
    output('{¦make_url: {host: a, username: b, password: {get_param: secret}}}'),
    output('{¦digest: [{get_param: secret}, a]}'),
  ])('never shows a hidden parameter %#', (marked) => {
    for (const parameters of [{}, { secret: 'hunter3' }]) {
      expect(hover(marked, { parameters })).toContain('secret is hidden.');
      expect(hover(marked, { parameters })).not.toContain('hun');
    }
  });

  test('masks only the hidden part', () => {
    expect(shownValue(output('{¦list_join: [":", [root, {get_param: secret}]]}'))).toBe('root:••••••');
  });
});

describe('users’ text stays text', () => {
  test('in prose', () => {
    const marked = 'resources: {}\nparameters:\n  ¦p: {description: "![a](http://b.c) <i>\\n# d"}';
    expect(markdown(marked)).toContain(String.raw`\!\[a\]\(http\:\/\/b\.c\) \<i\>`);
  });

  test('in a value, which cannot close its fence', () => {
    expect(markdown(output('{¦list_join: ["\\n", ["```", "![a](b)"]]}'))).toContain(
      '````text\n```\n![a](b)\n````',
    );
  });
});
