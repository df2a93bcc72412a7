import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { finds } from '../../../testing/rules';
import { groupOf, server } from '../../../testing/sample-resources';

const replacing = (text, params) => `
  parameters:
    flag: {type: boolean}
    word: {type: string, default: 'true'}
  outputs:
    o:
      value:
        str_replace:
          params: {${params}}
          template: |
            ${text.replaceAll('\n', '\n            ')}`;

describe('unmatched-key', () => {
  test.each([
    ['ping $hots', '$host', 'Did you mean $hots?'],
    ['ping __hostnme__', '__hostname__', 'Did you mean __hostnme__?'],
    ['ping %host%', '$host', 'Did you mean %host%?'],
  ])('in "%s" the key %s', (text, key, advice) => {
    const [{ message }] = finds('unmatched-key', replacing(text, `‸${key}: a`));
    expect(message).toContain(advice);
  });

  test('a key may begin another, unless that takes all its places', () => {
    finds('unmatched-key', replacing('$ip $ip6', '$ip: a, $ip6: b'));
    expect(finds('unmatched-key', replacing('$ip6', '‸$ip: a, $ip6: b'))[0].message).toContain('Longer keys');
  });

  test('reads files, and leaves shared keys and texts that may change', () => {
    finds(
      'unmatched-key',
      `
      parameters: {text: {type: string, default: b}}
      outputs:
        file: {value: {str_replace: {template: {get_file: boot.sh}, params: {a: 1, ‸b: 2}}}}
        absent: {value: {str_replace: {template: {get_file: gone.sh}, params: {a: 1}}}}
        given: {value: {str_replace: {template: {get_param: text}, params: {a: 1}}}}
        first: {value: {str_replace: {template: a, params: &keys {a: 1, b: 2}}}}
        second: {value: {str_replace: {template: b, params: *keys}}}
        refused: {value: {str_replace_strict: {template: b, params: {a: 1}}}}`,
      { files: { 'boot.sh': 'a' } },
    );
  });
});

describe('key-inside-word', () => {
  test.each([
    ['listen PORT\nTRANS‸PORT=tcp', 'PORT', 'TRANS80'],
    ['echo $host ‸$hostname', '$host', '80name'],
    ['db_name=shop\nmysql -h $db ‸$db_name', '$db', '80_name'],
    ['DB_‸PORT=PORT', 'PORT', 'DB_80'],
    ['export ‸PORT=PORT', 'PORT', '80=80'],
  ])('in "%s"', (text, key, result) => {
    expect(finds('key-inside-word', replacing(text, `${key}: 80`))[0].message).toContain(
      `becomes ${result}.`,
    );
  });

  test.each([
    ['NAME NAME_net ethNAME NAME01', 'NAME: a'],
    ['$size $sizeG', '$size: 1'],
    ['$ip $ipv6', '$ip: a, $ipv6: b'],
    ['registryimage', 'registry: a, image: b'],
    ['a__x__b', '__x__: 1'],
    ['prefixvolume', 'prefix: a'],
    ['cp $name $name_backup', '$name: a'],
    ['printf "name\\nname"', 'name: a'],
  ])('not in "%s"', (text, params) => {
    finds('key-inside-word', replacing(text, params));
  });

  test('does not show a parameter’s value', () => {
    const [{ message }] = finds('key-inside-word', replacing('PORT TRANS‸PORT', 'PORT: {get_param: word}'));
    expect(message).toContain('becomes TRANS….');
  });
});

describe('capitalised-boolean', () => {
  const FLAG = '_f_: {get_param: flag}';

  test.each([
    '[ "‸_f_" = "true" ]',
    '[[ ‸_f_ != false ]]',
    'test true == ‸_f_',
    'if ‸_f_; then reboot; fi',
    'case "‸_f_" in\ntrue) reboot;;\nesac',
    'TLS="‸_f_"\n[ "$TLS" = true ]',
    '{"tls": ‸_f_}',
  ])('marks %s', (text) => {
    finds('capitalised-boolean', replacing(text, FLAG));
    finds('capitalised-boolean', replacing(text.replace('‸', ''), '_f_: {get_param: word}'));
  });

  test.each([
    '[ "_f_" = "True" ]',
    '[ _f_ = true -o _f_ = True ]',
    'tls: _f_',
    'case _f_ in\ntrue|True) reboot;;\nesac',
    'TLS=_f_\nTLS=$(echo $TLS | tr A-Z a-z)\n[ $TLS = true ]',
    'options = {"tls": _f_}',
  ])('leaves %s', (text) => {
    finds('capitalised-boolean', replacing(text, FLAG));
  });
});

test('never-equal compares types, and knows that Python finds true equal to 1', () => {
  finds(
    'never-equal',
    `
    parameters: {text: {type: string}, flag: {type: boolean}, size: {type: number}, any: {type: json}, all: {type: comma_delimited_list}}
    conditions:
      a: {equals: [{get_param: text}, ‸yes]}
      b: {equals: [‸'true', {get_param: flag}]}
      c: {not: {equals: [{get_param: size}, ‸'3']}}
      d: {equals: [{get_param: flag}, 1]}
      e: {equals: [{get_param: any}, '']}
      f: {equals: [{get_param: text}, 'yes']}
      g: {or: [{equals: [{get_param: text}, ‸[]]}, {equals: [{get_param: text}, ‸null]}]}
      h: {or: [{equals: [{get_param: all}, []]}, {equals: [{get_param: text}, {get_param: any}]}]}
      i: {or: [{contains: [‸1, {get_param: all}]}, {contains: ['1', {get_param: all}]}]}
      j: {or: [{contains: [{get_param: size}, [‸'1', '2']]}, {contains: [{get_param: size}, ['1', 1]]}]}`,
  );
});

describe('unreplaced-index', () => {
  const parameters = { zones: '{type: comma_delimited_list}' };

  test('as a step of a look-up, under any name', () => {
    finds(
      'unreplaced-index',
      stack(
        {
          ports: groupOf(a('port', 'network: lan')),
          first: groupOf(server("name: {get_attr: [ports, ‸'resource.%index%']}")),
          second: a('group', `index_var: _n_, resource_def: ${server('name: {get_param: [zones, ‸_n_]}')}`),
        },
        { parameters },
      ),
    );
  });

  test('where no group replaces it', () => {
    finds(
      'unreplaced-index',
      stack({
        scaled: a('scaling-group', `min_size: 1, max_size: 2, resource: ${server('name: ‸web-%index%')}`),
        renamed: a('group', `index_var: _n_, resource_def: ${server('name: ‸web-%index%')}`),
        keyed: groupOf(server('metadata: {‸n%index%: a}')),
      }),
    );
  });

  test('not in a member’s values, nor on its way to another group', () => {
    finds(
      'unreplaced-index',
      stack({
        named: groupOf(server("name: {list_join: ['-', [web, '%index%']]}")),
        nested: groupOf(a('node.yaml', "index: '%index%'")),
        outer: a('cluster.yaml', 'pattern: web-%index%'),
      }),
    );
  });
});

test('empty-look-up marks slips, but not entries that are optional', () => {
  finds(
    'empty-look-up',
    `
    parameters:
      zones: {type: comma_delimited_list, default: [a, b]}
      sizes: {type: json, default: {small: {disk: 1}}}
      later: {type: json, default: []}
    conditions: {third: {not: {equals: [{get_param: [zones, 2]}, '']}}}
    outputs:
      a: {value: [{get_param: [zones, ‸2]}, {get_param: [sizes, small, ‸dsik]}]}
      b: {value: [{get_param: [zones, -1]}, {get_param: [sizes, huge]}, {get_param: [later, 0]}]}
      c: {value: {if: [third, {get_param: [zones, 2]}, none]}}`,
  );
});
