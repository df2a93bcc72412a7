import { describe, expect, test } from 'vitest';
import { expectEdit, refusalOf } from '../../testing/patch';
import { renameKey, setValue, unsetValue } from '.';

const web = (...steps) => ['resources', 'web', ...steps];

describe('setValue', () => {
  test('creates missing parents, where people would write them', () => {
    expectEdit(
      setValue(web('properties', 'networks', 0, 'network'), 'lan'),
      `
        resources:
          web:
            type: OS::Nova::Server
      +     properties:
      +       networks:
      +         - network: lan
            metadata: {a: 1}
    `,
    );
  });

  test('keeps the given spelling beneath a parent that it creates', () => {
    expectEdit(
      setValue(web('metadata', 'mode'), 420, '0644'),
      `
        resources:
          web:
            type: OS::Nova::Server
      +     metadata:
      +       mode: 0644
    `,
    );
  });

  test('starts a template in an empty text', () => {
    expectEdit(
      setValue(['description'], 'A stack'),
      `
        # Mine
      + heat_template_version: 2021-04-16
      + description: A stack
    `,
    );
  });

  test('does not turn a function into a plain map by adding a key to it', () => {
    const text = 'resources:\n  web:\n    metadata: {get_param: tags}\n';
    expect(refusalOf(setValue(web('metadata', 'a'), 1), text)).toMatch(
      /^3: web.metadata is computed by get_param/,
    );
  });
});

describe('unsetValue', () => {
  test('takes the parents that it leaves empty, but not the resource', () => {
    expectEdit(
      unsetValue(web('properties', 'networks', 0, 'network')),
      `
        resources:
          web:
            type: OS::Nova::Server
      -     properties:
              # flavor: old
      -       networks:
      -         - network: lan
    `,
    );
  });

  test('leaves a function the arguments that it needs', () => {
    expectEdit(
      unsetValue(web('metadata', 'a', 'str_replace', 'params', 'x')),
      `
        resources:
          web:
            metadata:
              a:
                str_replace:
                  template: x
      -           params:
      -             x: 1
      +           params: {}
    `,
    );
  });
});

describe('renameKey', () => {
  test('keeps the key’s place, value and comment', () => {
    expectEdit(
      renameKey(web('metadata', 'a'), '80'),
      `
        resources:
          web:
            metadata:
      -       a: 0644  # why
      +       '80': 0644  # why
              b: a
    `,
    );
  });

  test.each([
    ['a', 'b', '3: web.metadata already has b.'],
    ['a', '', 'A name cannot be empty.'],
    ['c', 'd', 'There is no key web.metadata.c.'],
  ])('refuses %j to %j', (from, to, refusal) => {
    expect(
      refusalOf(renameKey(web('metadata', from), to), 'resources:\n  web:\n    metadata: {a: 1, b: 2}\n'),
    ).toBe(refusal);
  });
});
