import type { AnalysisOptions } from '../analyse';
import { typeSchema } from '../catalog';
import { kindOf, typeFor } from '../kinds';
import { CLOUD_CONFIG_HEADER } from '../kinds/heat/cloud-config';
import { readTemplate, type Template } from '../model';
import { applySplices, type Range, readPlain, type Splice, scalarText, wordOf } from '../syntax';
import { type Habits, habitsOf } from '../syntax/habits';
import { beginsLine, onOneLine } from '../syntax/lines';
import {
  type CompletionContext,
  type CompletionItem,
  type CompletionKind,
  callsFor,
  completeCallsFor,
  keysFor,
  valuesFor,
} from './completion-items';
import { childExpectation, type Expectation, expectationAt } from './expectations';
import { insertionFor } from './insertion';
import { withInsertsExpanded } from './inserts';
import { helpText } from './markdown';
import { parseTolerant } from './parse-tolerant';
import { CARET } from './placeholders';
import { maskedStack } from './value';
import { type Word, wordAt } from './word';

/**
 * What asked for completions. While the list is open, Enter accepts its first row, so the list opens by
 * itself only where accepting a row is very likely what the user wants.
 */
export type Trigger =
  /** The user pressed the shortcut, and gets everything that fits. */
  | 'asked'
  /** The user typed into a list opened by the shortcut, and gets all that fits until the word is whole. */
  | 'narrowing'
  /** The user typed a letter or completed a key. Functions are left out where the word may be plain text. */
  | 'typing'
  /** The user typed a space or a bracket, and gets only names and fixed values. */
  | 'punctuation';

/** A completion item as the text edit that inserts it at the cursor. */
export interface Completion extends Splice {
  readonly label: string;
  /** What the editor matches the typed text against. */
  readonly filterText: string;
  readonly kind: CompletionKind;
  readonly detail: string | undefined;
  readonly isDeprecated: boolean;
  /** The offset in `text` at which the cursor goes. */
  readonly cursor: number;
  /** Whether the completion leaves a value for the user to fill in. */
  readonly continues: boolean;
  /** Returns the help as Markdown. It is computed on demand, because only the highlighted row shows it. */
  readonly help: (() => string) | undefined;
}

/** Returns the completions at an offset, the likeliest first. The editor filters them by the typed text. */
export function completionsAt(
  text: string,
  offset: number,
  trigger: Trigger,
  options: AnalysisOptions = {},
): Completion[] {
  return withInsertsExpanded(text, offset, options, (whole, expandedAt) =>
    completionsIn(whole, expandedAt, trigger, options),
  );
}

function completionsIn(
  text: string,
  offset: number,
  trigger: Trigger,
  options: AnalysisOptions,
  habits?: Habits,
): Completion[] {
  // Inserting the caret character makes even an empty position a word, which then has a path.
  const marked = applySplices(text, [{ start: offset, end: offset, text: CARET }]);
  const document = parseTolerant(marked);
  const word = wordAt(document, offset);
  if (word?.node.style === 'literal' && String(word.node.data).startsWith(CLOUD_CONFIG_HEADER))
    return completionsInCloudConfig(text, offset, trigger, word.node, habitsOf(document));
  if (!word || !isBeingTyped(marked, word, offset)) return [];

  const stack = maskedStack(readTemplate(document.root.data), options);
  const own = expectationAt(stack, word.isKey ? word.path.slice(0, -1) : word.path);
  const needsDash =
    !word.isKey &&
    !word.parent.flow &&
    beginsLine(marked, word.node.start) &&
    own.field.schema?.item !== undefined;
  const expected = needsDash ? childExpectation(stack, own, 0) : own;
  if (expected.field.schema?.editor === 'prose') return [];

  const typed = scalarText(word.node.data).replace(CARET, '');
  const context = { stack, files: Object.keys(options.files ?? {}) };
  const items = itemsAt({ context, expected, word, typed, text: marked }, trigger);
  if (
    items.length === 0 ||
    (trigger !== 'asked' && !word.isKey && isComplete(typed, items, expected, stack.template))
  )
    return [];

  const point = { ...word, text: marked, habits: habits ?? habitsOf(document), needsDash };
  return items.map((item) => {
    const completion = completionOf(item, point);
    return item.kind === 'type'
      ? { ...completion, filterText: typeFilterText(completion.label, typed) }
      : completion;
  });
}

/** Completes the lines of a block of text as if they stood beneath `cloud_config`. Functions mean nothing there. */
function completionsInCloudConfig(
  text: string,
  offset: number,
  trigger: Trigger,
  block: Range,
  habits: Habits,
): Completion[] {
  const head = `resources:\n a:\n  type: ${typeFor('cloud-config')}\n  properties:\n   cloud_config:`;
  const start = text.indexOf('\n', block.start);
  if (offset <= start) return [];
  const shift = start - head.length;
  return completionsIn(
    head + text.slice(start, block.end - CARET.length),
    offset - shift,
    trigger,
    {},
    habits,
  )
    .filter(({ kind }) => kind === 'key' || kind === 'value')
    .map((each) => ({ ...each, start: each.start + shift, end: each.end + shift }));
}

/** Returns an item as the edit that inserts it in place of the word at the caret. */
export function completionOf(item: CompletionItem, point: Parameters<typeof insertionFor>[1]): Completion {
  const { start, end, text: written } = insertionFor(item, point);
  const { kind, detail, help, isDeprecated = false, label = scalarText(item.word) } = item;
  const caret = written.indexOf(CARET);
  return {
    label,
    filterText: label,
    kind,
    detail,
    isDeprecated,
    start,
    end: end - CARET.length,
    text: written.replace(CARET, ''),
    cursor: caret === -1 ? written.length : caret,
    continues: caret !== -1 && item.value !== undefined,
    help: help && (() => helpText(help())),
  };
}

/**
 * The editor ranks a match by how early in the text it comes, which favours services with short names. Types whose own
 * name starts with the typed word are matched by that name alone, so they tie, and the order of the list decides.
 */
function typeFilterText(type: string, typed: string): string {
  const { types, label } = kindOf(type);
  const names = [type.replace(/^.*::/, ''), ...(types[0] === type ? [label] : [])];
  const name = names.find((each) => each.toLowerCase().startsWith(typed.toLowerCase()));
  return typed === '' || name === undefined ? type : typed + name.slice(typed.length);
}

/** Whether the cursor is in a single word, and not in a script, a sentence, or just after a key's colon. */
function isBeingTyped(text: string, { node }: Word, offset: number): boolean {
  const before = text.slice(node.start, offset);
  const isInside =
    offset < node.end &&
    node.style !== 'literal' &&
    node.style !== 'folded' &&
    onOneLine(text, node.start, node.end);
  return isInside && !/\s/.test(before) && (!/^[^:]*:$/.test(before) || /^["']?(OS|AWS|Fn):$/.test(before));
}

interface CompletionRequest {
  readonly context: CompletionContext;
  readonly expected: Expectation;
  readonly word: Word;
  readonly typed: string;
  readonly text: string;
}

function itemsAt(
  { context, expected, word, typed, text }: CompletionRequest,
  trigger: Trigger,
): CompletionItem[] {
  const { stack } = context;
  const { isKey, parent, member, node } = word;
  const siblings =
    isKey && parent.kind === 'map' ? [...parent.entries.values()].filter((entry) => entry !== member) : [];
  const values = isKey ? [] : valuesFor(context, expected);
  const keys = keysFor(
    stack,
    expected,
    siblings.map(({ name }) => name),
  );
  const mayCall = siblings.length === 0;
  const calls = mayCall ? callsFor(stack, expected) : [];
  if (trigger === 'asked' || trigger === 'narrowing') {
    const hasValue = isKey && member.lead !== undefined;
    return [...values, ...keys, ...(mayCall && !hasValue ? completeCallsFor(stack, expected) : []), ...calls];
  }

  const followsKey = !isKey && parent.kind === 'map' && !beginsLine(text, node.start);
  const likelyKeys = followsKey || (typed === '' && trigger === 'punctuation') ? [] : keys;
  if (typed === '')
    return [...(followsKey && !parent.flow && usuallyGoesBelow(expected) ? [] : values), ...likelyKeys];
  // `name: map` is a finished value, while `name: map_` or `name: {m` is the start of a call.
  const isCallLike =
    (isKey && parent.flow) ||
    /_|^Fn:|^get$/.test(typed) ||
    expected.wants?.kind === 'condition' ||
    (beginsLine(text, node.start) && typed.length > 2);
  return [
    ...values,
    ...likelyKeys,
    ...calls.filter(({ word }) => isCallLike && wordOf(word).startsWith(typed)),
  ];
}

/** Whether the value here usually starts on the next line, so that Enter after `key: ` means a new line. */
function usuallyGoesBelow({ field: { schema, path }, call }: Expectation): boolean {
  return schema?.item !== undefined || call === 'not' || (path[0] === 'conditions' && path.length === 2);
}

/** Whether the typed word is already a valid value here, even if it is not among the completion items. */
function isComplete(
  typed: string,
  items: readonly CompletionItem[],
  { wants }: Expectation,
  template: Template,
): boolean {
  const meant = readPlain(typed);
  const isOffered = items.some(
    ({ word, value }) => value === undefined && (word === meant || scalarText(word) === typed),
  );
  if (isOffered || !wants) return isOffered;
  if (wants.kind === 'type') return typeSchema(typed) !== undefined;
  if (wants.kind === 'condition') return typeof meant === 'boolean';
  const namesResource =
    wants.kind === 'resource' || wants.kind === 'dependency' || wants.kind === 'attribute-owner';
  if (namesResource) return template.resources.has(typed);
  return wants.kind === 'grouped' && template.parameters.has(typed);
}
