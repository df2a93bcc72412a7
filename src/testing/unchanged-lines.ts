import { isDeepStrictEqual } from 'node:util';
import { memberAt, nodeAt } from '../hot/syntax';
import { differences, valueAt } from './plain-data';

/**
 * Returns the lines of each document that hold none of the changed data. An edit has left all
 * unrelated lines alone if the two lists are equal.
 */
export function unchangedLines(before, after) {
  const documents = [before, after];
  const touched = [[], []];
  for (const { op, from, to } of differences(before.root.data, after.root.data)) {
    let paths = [from, to];
    let exists = [op !== 'add', op !== 'remove'];
    const sharesLines = (document, side) =>
      exists[side] && !hasOwnLines(document, memberAt(document.root, paths[side]));
    const isUnclear = ({ root }, side) =>
      hasTwinsAbove(root.data, paths[side]) || isBeneathAlias(root, paths[side]);
    const isReplaced = () => {
      const [old, fresh] = documents.map(({ root }, side) =>
        Object.keys(valueAt(root.data, paths[side].slice(0, -1))),
      );
      return !old.some((key) => fresh.includes(key));
    };
    while (
      paths[0].length > 0 &&
      (isReplaced() || documents.some(isUnclear) || documents.some(sharesLines))
    ) {
      paths = paths.map((path) => path.slice(0, -1));
      exists = [true, true];
    }
    documents.forEach((document, side) => {
      if (exists[side]) touched[side].push(...ranges(document, paths[side], op !== 'change'));
    });
  }

  // A comment inside what changed may be removed or kept.
  const inside = touched[0].flatMap(({ start, end }) => before.text.slice(start, end).split('\n'));
  const optional = new Set(inside.map((line) => line.trim()).filter(isComment));
  const sides = documents.map(({ text }, side) => linesOutside(text, touched[side], optional));
  // Blank lines beside a change may be added or removed.
  const isBeside = (index) => sides.some((lines) => lines[index]?.beside);
  return sides.map((lines) => lines.map(({ gap, line }, index) => (isBeside(index) ? line : gap + line)));
}

const isComment = (line) => line.trim().startsWith('#');
const lineStart = (text, offset) => text.slice(0, offset).lastIndexOf('\n') + 1;

/** A change beneath an alias is written at the alias, not at its anchor. */
function isBeneathAlias(root, path) {
  return path.some((_, depth) => nodeAt(root, path.slice(0, depth)).kind === 'alias');
}

/** If a list has equal items, the data cannot tell which of them was added, removed or changed. */
function hasTwinsAbove(data, path) {
  return path.some((step, depth) => {
    const list = typeof step === 'number' ? valueAt(data, path.slice(0, depth)) : [];
    return list.some((item, index) => list.findIndex((other) => isDeepStrictEqual(item, other)) < index);
  });
}

function hasOwnLines({ text }, { start, end }) {
  const rest = /[ \t]*,?[ \t]*(#.*)?(\n|$)/y;
  rest.lastIndex = end;
  return text.slice(lineStart(text, start), start).trim() === '' && rest.test(text);
}

/** A member's range includes the comments indented beneath it, and for an added or removed entry those above it. */
function ranges({ text, root }, path, comesOrGoes) {
  if (path.length === 0) return [root];
  const parent = nodeAt(root, path.slice(0, -1));
  const twins = parent.kind === 'map' ? parent.members.filter(({ name }) => name === path.at(-1)) : [];
  return (twins.length > 0 ? twins : [memberAt(root, path)]).map(({ start, end }) => {
    let top = lineStart(text, start);
    const column = start - top;
    const below = new RegExp(`^.*(\\n {${column + 1},}#.*)*`).exec(text.slice(end))[0];
    while (path.length === 2 && comesOrGoes && top > 0) {
      const above = text.slice(lineStart(text, top - 1), top);
      if (!isComment(above) || above.indexOf('#') > column) break;
      top -= above.length;
    }
    return { start: top, end: end + below.length };
  });
}

function linesOutside(text, touched, optional) {
  const kept = [];
  let [offset, gap, beside] = [0, '', false];
  for (const line of [...text.split('\n'), 'the end']) {
    const isTouched = touched.some(({ start, end }) => start <= offset + line.length && offset <= end);
    if (isTouched || optional.has(line.trim())) beside = true;
    else if (line.trim() === '') gap += `${line}\n`;
    else {
      // In brackets, the line above a new last member gains a comma.
      kept.push({ gap, beside, line: line.replace(/,(?=\s*(#.*)?$)/, '') });
      [gap, beside] = ['', false];
    }
    offset += line.length + 1;
  }
  return kept;
}
