const SCRAPS = [
  ...'[]{}:,-?#&*!|>\'"%@`\\=~.0 \t\n\r\0\x85\u00a0\u200b\u2028\ufeff“😀',
  ...[
    '\ud800',
    ': ',
    '- ',
    '\n  ',
    '\n\n',
    '---\n',
    '...\n',
    '&a ',
    '*a',
    '<<: ',
    '|-\n',
    '>+2\n',
    '%YAML 1.1\n',
  ],
  ...[
    '!!int ',
    '!!binary ',
    '!!set ',
    '"\\U99999999"',
    '0x_',
    '1e999',
    '-1',
    '.nan',
    'null',
    '[]',
    '{}',
    '__proto__',
  ],
  ...['```\n', '\n> ', '\n+', '\n@@ -1 +1 @@\n', '\n12 ', 'cat <<EOF\n', '\nEOF\n', '{{ x }}', '{% if %}'],
  ...['@param:a', '\n@insert: part.yaml\n', 'Merge::Map: ', 'get_param: ', 'type: ', 'resources:'],
];

/** Returns the text with a few random faults: characters inserted, words swapped, or parts dropped or repeated. */
export function corruptText(text, { below, pick }) {
  const slips = [
    (before, after) => before + pick(SCRAPS) + after,
    (before, after) => before + after.replace(/(?<=\W)\w+/, () => pick(SCRAPS)),
    (before, after) =>
      before +
      after.replace(/(?<=: )[^,{}[\]\n]+/, () =>
        pick(['[]', '{}', 'null', '-1', '""', '[[a]]', '{toString: a}', '[{toString: a}]']),
      ),
    (before, after) => before + after.replace(/(?<=\W)\w+/, () => pick(text.match(/\w+/g) ?? [''])),
    (before, after) => before + after.slice(1 + below(20)),
    (before, after) => before + after.slice(0, below(80)) + after,
    (before, after) => before + after.replace(/\n */, `\n${' '.repeat(below(8))}`),
    (before, after) => (below(4) === 0 ? before : before + after.replace(/\n.*/, '')),
  ];
  let result = text;
  for (let count = 1 + below(3); count > 0; count--) {
    const offset = below(result.length + 1);
    result = pick(slips)(result.slice(0, offset), result.slice(offset));
  }
  return result;
}
