import type { AnalysisOptions } from '../../analyse';
import { applySplices, at, beginsLine, habitsOf, isList, scalarText } from '../../syntax';
import { type Completion, completionOf, type Trigger } from '../complete';
import { parseTolerant } from '../parse-tolerant';
import { CARET } from '../placeholders';
import { wordAt } from '../word';
import { itemsAt } from './items';
import { rootStackWith } from './root-stack';

const LIST_SECTIONS: readonly unknown[] = ['encrypted_param_names', 'event_sinks'];

/** Returns the completions at an offset of an environment, the likeliest first. The editor filters them. */
export function environmentCompletionsAt(
  text: string,
  offset: number,
  trigger: Trigger,
  options: AnalysisOptions = {},
): Completion[] {
  // Inserting the caret character makes even an empty position a word, which then has a path.
  const marked = applySplices(text, [{ start: offset, end: offset, text: CARET }]);
  const document = parseTolerant(marked);
  const word = wordAt(document, offset);
  if (!word) return [];
  const { node, parent, member, isKey, path } = word;
  // A sentence, a script and a key that has just got its colon have nothing to complete.
  if (offset >= node.end || /\s|^[^:]*:$/.test(marked.slice(node.start, offset))) return [];

  const startsLine = beginsLine(marked, node.start);
  const place = isKey ? path.slice(0, -1) : path;
  const needsDash = startsLine && !parent.flow && place.length === 1 && LIST_SECTIONS.includes(place[0]);
  const root = rootStackWith(parseTolerant(text), options);
  const context = { root, file: options.path ?? '', files: options.files ?? {} };
  const siblings = at(document.root.data, ...path.slice(0, -1));
  const present = new Set<unknown>(
    parent.kind === 'map'
      ? parent.members.flatMap((entry) => (isKey && entry !== member ? entry.name : []))
      : isList(siblings)
        ? siblings
        : [],
  );
  const typed = scalarText(node.data).replace(CARET, '');
  const isAsked = trigger === 'asked' || trigger === 'narrowing';
  // Enter after `key: `, or on an empty line, has to stay a new line.
  const mayBeKey =
    isAsked || ((isKey || startsLine || parent.kind === 'list') && (typed !== '' || trigger === 'typing'));
  const items = itemsAt(context, needsDash ? [...place, 0] : place).filter(
    (item) => !present.has(item.word) && (item.value === undefined ? !isKey : mayBeKey),
  );
  if (
    trigger !== 'asked' &&
    items.some((item) => item.value === undefined && scalarText(item.word) === typed)
  )
    return [];

  const point = { ...word, text: marked, habits: habitsOf(document), needsDash };
  return items.map((item) => completionOf(item, point));
}
