// Each function turns a template into a form in which users paste it. The template must end its lines with LF.

const eachLine = (text, change) =>
  text
    .replace(/\n$/, '')
    .split('\n')
    .map((line, index) => `${change(line, index + 1)}\n`)
    .join('');
const lineCount = (text) => text.split('\n').length - 1;
const noBreaks = (spaces) => '\u00a0'.repeat(spaces.length);

/** These forms can be applied on top of one another, in any order. */
export const WRAPPERS = {
  'cat -n': (text) => eachLine(text, (line, number) => `${String(number).padStart(6)}\t${line}`),
  'a gutter': (text) => eachLine(text, (line, number) => `${String(number).padStart(4)} ${line}`),
  'a gutter with a bar': (text) =>
    eachLine(text, (line, number) => `${String(number).padStart(4)} | ${line}`),
  'a fence among prose': (text) =>
    `Run this:\n\n\`\`\`sh\nopenstack stack list\n\`\`\`\n\nand then:\n\n\`\`\`\`yaml\n${text}\`\`\`\`\n\nGood luck!\n`,
  'an indent': (text) => eachLine(text, (line) => line && `    ${line}`),
  'quoted mail': (text) =>
    `On Monday you wrote:\n${eachLine(text, (line) => (line ? `> ${line}` : '>'))}\nThat looks right.\n`,
  'a heredoc': (text) =>
    `#!/bin/sh\ncat > stack.yaml <<'EOF'\n${text}EOF\nopenstack stack create -t stack.yaml s\n`,
  'a diff of a new file': (text) =>
    `diff --git a/s.yaml b/s.yaml\nnew file mode 100644\n--- /dev/null\n+++ b/s.yaml\n@@ -0,0 +1,${lineCount(text)} @@\n${eachLine(text, (line) => `+${line}`)}-- \n2.39.2\n`,
};

export const FORMS = {
  ...WRAPPERS,
  'a left-aligned gutter': (text) => eachLine(text, (line, number) => String(number).padEnd(6) + line),
  'an unaligned gutter': (text) => eachLine(text, (line, number) => `${number} ${line}`),
  'grep -n': (text) => eachLine(text, (line, number) => `${number}:${line}`),
  'numbers on lines of their own': (text) => eachLine(text, (line, number) => `${number}\n${line}`),
  'a fence of tildes': (text) => `~~~\n${text}~~~`,
  'an indent by a tab': (text) => eachLine(text, (line) => `\t${line}`),
  'an indent among prose': (text) =>
    `My template:\n\n${WRAPPERS['an indent'](text)}\nwhat is wrong with it?\n`,
  'a mail': (text) =>
    `Subject: my stack\n\nHi all,\n\nthis fails:\n\n${text}\nAny ideas?\n\n-- \nOperations\n`,
  'mail quoted twice': (text) =>
    `> You wrote:\n${eachLine(text, (line) => `>> ${line}`)}>\n> Why?\n\nBecause.\n`,
  'mail quoted without a space': (text) => eachLine(text, (line) => `>${line}`),
  'a heredoc with tabs': (text) => `\tcat <<-"END" >s.yaml\n${eachLine(text, (line) => `\t${line}`)}\tEND\n`,
  'a heredoc with escapes': (text) => `cat <<EOF\n${text.replace(/[$`\\]/g, '\\$&')}EOF\n`,
  'a heredoc at a prompt': (text) =>
    `$ cat <<'EOF' >s.yaml\n${eachLine(`${text}EOF`, (line) => `> ${line}`)}`,
  'a diff of a change': (text) =>
    `--- a\n+++ b\n@@ -1,${lineCount(text)} +1,${lineCount(text)} @@\n${eachLine(text, (line, number) => (number === Math.ceil(lineCount(text) / 2) ? `-old: 1\n+${line}` : ` ${line}`))}`,
  'plus signs': (text) => eachLine(text, (line) => `+${line}`),
  'non-breaking indentation': (text) => text.replace(/^ +/gm, noBreaks),
  'non-breaking runs': (text) => text.replace(/ {2}/g, '\u00a0 '),
  'only non-breaking spaces': (text) => text.replace(/ +/g, noBreaks),
  'zero-width spaces before lines': (text) => eachLine(text, (line) => `\u200b${line}`),
  'zero-width spaces after lines': (text) => eachLine(text, (line) => `${line}\u200b`),
  'zero-width spaces after colons': (text) => text.replaceAll(':', ':\u200b'),
  'document markers': (text) => `---\n${text}---\n`,
  'front matter': (text) => `---\ntitle: Stacks\n---\n${text}`,
};

export const FLATTENINGS = {
  'on one line': (text) => text.replace(/\s+/g, ' '),
  'as a diff on one line': (text) => WRAPPERS['a diff of a new file'](text).replace(/\s+/g, ' '),
  'into a paragraph': (text) => text.replace(/\s+/g, ' ').replace(/(.{1,72})( |$)/g, '$1\n'),
  'at the left edge': (text) => text.replace(/^ +/gm, ''),
};
