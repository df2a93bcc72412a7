import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { FORMS, WRAPPERS } from '../../testing/pastes';
import { read } from '../model';
import { cleanPaste, findPasteProblem } from '.';

vi.mock('../model', async (original) => {
  const model = await original<typeof import('../model')>();
  return { ...model, read: vi.fn(model.read) };
});

/** Its script looks like every kind of paste. */
const STACK = `# A stack
heat_template_version: rocky

resources:
  setup:
    type: OS::Heat::SoftwareConfig
    properties:
      config: |
        cat > inner.yaml <<EOF
        heat_template_version: newton
        EOF
        \`\`\`
        > quoted “words” \\$HOME
        @@ -0,0 +1 @@
        +added
        ---
        \tmake all

        1 one
        2 two
        3 three
  disk:
    type: OS::Cinder::Volume
`;
const cleaned = (text) => cleanPaste(text).text;

test.each(Object.keys(FORMS))('%s comes off, and the script stays', (name) => {
  const { text, removed } = cleanPaste(FORMS[name](STACK));
  expect(text.replace(/^---\n/, '')).toBe(STACK);
  expect(removed).not.toEqual([]);
});

test('wrappers come off in whatever order they went on', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(Object.keys(WRAPPERS), { minLength: 2, maxLength: 4 }), (names) => {
      expect(cleaned(names.reduce((text, name) => WRAPPERS[name](text), STACK))).toBe(STACK);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test('a quoted mail holding a fenced, numbered template is unwrapped without a parse', () => {
  const pasted = ['cat -n', 'a fence among prose', 'quoted mail'].reduce(
    (text, name) => WRAPPERS[name](text),
    STACK,
  );
  vi.mocked(read).mockClear();
  expect(cleanPaste(pasted)).toEqual({
    text: STACK,
    removed: [
      'the mail’s quote marks',
      'the unquoted text',
      'the code fence and the text around it',
      'the line numbers',
    ],
  });
  expect(read).not.toHaveBeenCalled();
});

test.each(Object.keys(WRAPPERS))('%s comes off JSON', (name) => {
  const data = { resources: { a: { type: 'OS::Heat::None' } }, heat_template_version: 'rocky' };
  for (const json of [`${JSON.stringify(data, null, 2)}\n`, `${JSON.stringify(data)}\n`])
    expect(JSON.parse(cleaned(`Try:\n\n${WRAPPERS[name](json)}`))).toEqual(data);
});

test.each([
  ['a script that looks like a paste', STACK],
  ['a leading ---', `---\n${STACK}`],
  ['a closing ...', `${STACK}...\n`],
  ['invisible characters in a script', STACK.replace('1 one', '\u00a0\u200b1:\u00a0one\u00a0')],
  [
    'invisible characters in values',
    `${STACK}description: "a:\u00a0b\u200b" \noutputs:\n  a\u00a0b: {value: 1\u200b}\n`,
  ],
  ['quoted text at the left edge', `${STACK}description: "One\n\nTwo"\n`],
  ['a line that a mailer wrapped', `${STACK}description: this is\nWrapped text\n`],
  ['a section without its colon', `${STACK}\nOutputs\n  a:\n    value: 1\n`],
  ['a script’s EOF at the left edge', STACK.replace(/ +EOF\n.*/s, 'EOF\n')],
  ['a script with a line at the left edge', STACK.replace(/ +1 one(.*three\n).*/s, 'One$1')],
  ['a version without its colon', 'heat_template_version rocky\nresources: {}\n'],
  ['a version that is out of line', STACK.replace('heat_', ' heat_')],
  ['an environment', 'resource_registry:\n  resources:\n    web:\n      hooks: pre-create\n'],
])('leaves %s alone', (_, text) => expect(cleanPaste(text)).toEqual({ text, removed: [] }));

test('a stray invisible character goes, and those that may be meant stay', () => {
  const meant = `${STACK.replace('1 one', '\u00a01\u200b:\u00a0one')}description: 10\u00a0GB 👩\u200d🚀\n`;
  expect(cleanPaste(meant.replace('  disk:', '\u00a0 di\u200bsk:'))).toEqual({
    text: meant,
    removed: ['1 non-breaking space', '1 zero-width space'],
  });
  expect(cleaned(`stack.yaml\n${meant}`)).toBe(meant);
});

test('a margin comes off when the selection missed the first line’s', () => {
  const bare = STACK.replace('# A stack\n', '');
  expect(cleaned(WRAPPERS['an indent'](bare).trimStart())).toBe(bare);
});

test.each(['\nany ideas?\n', '\nThen run:\n\n    openstack stack create s\n\nThanks\n', '[me@host ~]$ '])(
  'the afterword %j goes',
  (afterword) => expect(cleaned(STACK + afterword)).toBe(STACK),
);

test.each(Object.keys(WRAPPERS))('%s comes off a page that made every space non-breaking', (name) => {
  expect(cleaned(FORMS['only non-breaking spaces'](WRAPPERS[name](STACK)))).toBe(STACK);
});

test.each(Object.keys(WRAPPERS))('%s around resources in braces is not taken for flattening', (name) => {
  const braced = 'heat_template_version: rocky\nresources:\n  a: { type: OS::Heat::None }\n';
  expect(cleaned(WRAPPERS[name](braced))).toBe(braced);
});

test('blank lines may go without a number', () => {
  let number = 0;
  expect(cleaned(STACK.replace(/^.+/gm, (line) => `${String(++number).padStart(6)}\t${line}`))).toBe(STACK);
});

test('a reply between quoted lines goes', () => {
  const quoted = WRAPPERS['quoted mail'](STACK).replace('>   disk:', '\nWhy this?\n\n$&');
  expect(cleaned(quoted)).toBe(STACK);
});

test('a heredoc that the shell would fill in is left as written, and says so', () => {
  const body = STACK.replace('rocky', '$VERSION');
  expect(cleanPaste(`cat <<END\n${body}END\n`)).toEqual({
    text: body,
    removed: ['the shell heredoc (what the shell would expand is left as written)'],
  });
});

test('of a diff of several files, the template is taken', () => {
  const other = 'diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -4,2 +4,2 @@\n-a\n+b\n c\n';
  expect(cleaned(other + FORMS['a diff of a change'](STACK) + other)).toBe(STACK);
});

describe('where unwrapping would be a guess', () => {
  const SHORT = 'heat_template_version: rocky\nresources:\n  a:\n    type: OS::Heat::None\n';
  const fenced = (text) => `\`\`\`\n${text}\`\`\`\n`;
  const context = SHORT.replace(/^(?=.)/gm, ' ');

  test.each([
    ['two templates', fenced(SHORT) + fenced(SHORT.replace(' a:', ' b:')), 8, /more than one template/],
    [
      'a diff with a gap',
      `@@ -1,2 +1,2 @@\n+heat_template_version: rocky\n resources:\n@@ -9,2 +9,2 @@\n   a:\n+    type: OS::Heat::None\n`,
      4,
      /lines 3 to 8/,
    ],
    ['a diff that may stop early', `@@ -1,4 +1,4 @@\n-x\n+${context.slice(1)}`, 1, /only the first 4 lines/],
    ['a diff cut short', `@@ -1,9 +1,9 @@\n${context.trimEnd()}`, 1, /4 of its 9 lines/],
    ['a wrapped quote', SHORT.replace(/^(?=.)/gm, '> ').replace('>   a', 'rest\n$&'), 3, /unquoted/],
  ])('%s stays, with the cause, the line and a fix', (_, text, line, cause) => {
    expect(cleanPaste(text)).toEqual({ text, removed: [] });
    expect(findPasteProblem(text)).toMatchObject({
      line,
      message: expect.stringMatching(cause),
      fix: { text: SHORT },
    });
  });

  test('a diff of the middle of a file is named', () => {
    expect(findPasteProblem('@@ -7,1 +7,1 @@ resources:\n-    size: 1\n+    size: 2\n').message).toMatch(
      /lines 1 to 6/,
    );
  });
});
