import { expect, test } from 'vitest';
import { colourLine } from './colouring';

/** The pieces that are not plain text, as `kind:piece`. */
function colours(text) {
  let state: number | undefined;
  return text.split('\n').flatMap((line) => {
    const { tokens, textOf } = colourLine(line, state);
    state = textOf;
    return tokens.flatMap(({ start, kind }, index) =>
      kind === 'text' ? [] : `${kind}:${line.slice(start, tokens[index + 1]?.start).trim()}`,
    );
  });
}

test.each([
  ['type: OS::Nova::Server', ['key:type']],
  ['- port: {get_resource: a}  # why', ['key:port', 'function:get_resource', 'comment:# why']],
  ['count: 3', ['key:count', 'number:3']],
  ['url: http://x/#top', ['key:url']],
  ['say: "a: b # c"', ['key:say']],
  ['{"Fn::Join": [1, true]}', ['function:"Fn::Join"', 'number:1', 'number:true']],
  ['- config: |\n    #!/bin/sh\n\n    a: 1\n  group: x', ['key:config', 'key:group']],
])('colours %j', (text, expected) => {
  expect(colours(text)).toEqual(expected);
});
