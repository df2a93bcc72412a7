import { expect, test } from 'vitest';
import { cleanPaste } from '.';

const STACK = `heat_template_version: rocky

resources:
  setup:
    type: OS::Heat::SoftwareConfig
    properties:
      config: |
        1 one
        2 two
        3 three
`;
const numbered = (text, label, first = 1) => text.replace(/.*\n/g, (line) => label(String(first++)) + line);

test.each(['stack.yaml', 'Example 3: a web server', 'templates/web.yaml at main · acme/cloud', 'yaml'])(
  'takes off the title line %j',
  (title) => {
    expect(cleanPaste(`${title}\n\n${STACK}`)).toEqual({
      text: STACK,
      removed: [`the title line “${title}”`],
    });
  },
);

test.each([
  ['right-aligned', (number) => `${number.padStart(4)} `],
  ['left-aligned', (number) => number.padEnd(4)],
  ['before a tab', (number) => `${number.padStart(6)}\t`],
  ['before a bar', (number) => `${number.padStart(2)} | `],
  ['before a colon', (number) => `${number}: `],
  ['before a bare colon', (number) => `${number}:`],
  ['before a full stop', (number) => `${number}. `],
  ['with zeros', (number) => `${number.padStart(3, '0')}  `],
])('takes off line numbers %s', (_, label) => {
  for (const first of [1, 95])
    expect(cleanPaste(numbered(STACK, label, first))).toEqual({ text: STACK, removed: ['the line numbers'] });
});

test('takes off line numbers that stand above the text, in a column of their own', () => {
  const column = numbered(STACK.replace(/.+/g, ''), String);
  expect(cleanPaste(column + STACK)).toEqual({ text: STACK, removed: ['the line numbers'] });
});

test('replaces non-breaking spaces that indent, and counts them', () => {
  const pasted = STACK.replace(/^ +/gm, (margin) => '\u00a0'.repeat(margin.length));
  expect(cleanPaste(pasted)).toEqual({ text: STACK, removed: ['40 non-breaking spaces'] });
});

test('takes off a Markdown fence, but does not choose between several', () => {
  const fenced = `\`\`\`yaml\n${STACK}\`\`\`\n`;
  expect(cleanPaste(fenced)).toEqual({ text: STACK, removed: ['the code fence'] });
  expect(cleanPaste(`Try this:\n\n${fenced}Good luck`)).toEqual({
    text: STACK,
    removed: ['the code fence and the text around it'],
  });
  expect(cleanPaste(fenced + fenced).text.split('heat_template_version')).toHaveLength(3);
});

test('takes off all three at once', () => {
  const { text, removed } = cleanPaste(
    `stack.yaml\n\n${numbered(STACK, (number) => `${number} `).replaceAll(' ', '\u00a0')}`,
  );
  expect(text).toBe(STACK);
  expect(removed).toHaveLength(3);
});

test.each([
  ['a sound template', STACK],
  ['a non-breaking space in a value', `${STACK}description: 10\u00a0GB\n`],
  ['a comment on top', `# My stack\n${STACK}`],
  ['a misspelt section on top', `descripton: Mine\n${STACK}`],
  ['a template with a mistake', STACK.replace('type:', 'type: [')],
  ['a few lines of one', '    flavor: small\n    image: debian\n'],
  ['prose', 'Dear all,\n\n1 apple\n2 pears\n3 plums\n'],
  ['nothing', ''],
])('leaves %s as it is', (_, text) => expect(cleanPaste(text)).toEqual({ text, removed: [] }));
