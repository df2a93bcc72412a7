import type { AnalysisOptions } from '../analyse';
import { typeSchema } from '../catalog';
import { readTemplate, type Template } from '../model';
import { applySplices, readPlain, type Splice, scalarText, wordOf } from '../syntax';
import { habitsOf } from '../syntax/habits';
import { beginsLine, onOneLine } from '../syntax/lines';
import { layOut } from './insertion';
import { throughInserts } from './inserts';
import { helpText } from './markdown';
import { CARET } from './marks';
import {
  callsFor,
  keysFor,
  type Offer,
  type OfferKind,
  readyCallsFor,
  type Surroundings,
  valuesFor,
} from './offers';
import { type Place, placeAt, placeIn } from './place';
import { sketch } from './sketch';
import { maskedStack } from './value';
import { type Word, wordAt } from './word';

/**
 * Why the list is wanted. While it is open, Enter takes its first row, so it opens by itself only where
 * that is very likely what Enter is meant for.
 */
export type Trigger =
  /** By its shortcut: everything that fits. */
  | 'asked'
  /** More was typed into a list that was asked for: the same, until the word is complete. */
  | 'narrowing'
  /** A letter was typed, or a key was completed: no functions where the word may be plain text. */
  | 'typing'
  /** A space or bracket was typed: only names and fixed values. */
  | 'punctuation';

export interface Completion extends Splice {
  readonly label: string;
  readonly kind: OfferKind;
  readonly detail: string | undefined;
  readonly isDeprecated: boolean;
  /** Where in `text` the cursor goes. */
  readonly cursor: number;
  /** It leaves a value to fill in. */
  readonly continues: boolean;
  /** Markdown. Only the row that is looked at needs it. */
  readonly help: (() => string) | undefined;
}

/** What could be written at an offset, the likeliest first. Matching them to what is typed is the editor's job. */
export function completionsAt(
  text: string,
  offset: number,
  trigger: Trigger,
  options: AnalysisOptions = {},
): Completion[] {
  return throughInserts(text, offset, options, (whole, place) =>
    completionsIn(whole, place, trigger, options),
  );
}

function completionsIn(
  text: string,
  offset: number,
  trigger: Trigger,
  options: AnalysisOptions,
): Completion[] {
  // With the caret in it, even a place where nothing is typed yet is a word, and has a path.
  const marked = applySplices(text, [{ start: offset, end: offset, text: CARET }]);
  const document = sketch(marked);
  const word = wordAt(document, offset);
  if (!word || !isBeingTyped(marked, word, offset)) return [];

  const stack = maskedStack(readTemplate(document.root.data), options);
  const own = placeAt(stack, word.isKey ? word.path.slice(0, -1) : word.path);
  const needsDash =
    !word.isKey &&
    !word.parent.flow &&
    beginsLine(marked, word.node.start) &&
    own.field.schema?.item !== undefined;
  const place = needsDash ? placeIn(stack, own, 0) : own;
  if (place.field.schema?.editor === 'prose') return [];

  const typed = scalarText(word.node.data).replace(CARET, '');
  const around = { stack, files: Object.keys(options.files ?? {}) };
  const offers = offersAt({ around, place, word, typed, text: marked }, trigger);
  if (
    offers.length === 0 ||
    (trigger !== 'asked' && !word.isKey && isComplete(typed, offers, place, stack.template))
  )
    return [];

  const spot = { ...word, text: marked, habits: habitsOf(document), needsDash };
  return offers.map((offer) => {
    const { start, end, text: written } = layOut(offer, spot);
    const { kind, detail, help, isDeprecated = false, label = scalarText(offer.word) } = offer;
    const caret = written.indexOf(CARET);
    return {
      label,
      kind,
      detail,
      isDeprecated,
      start,
      end: end - CARET.length,
      text: written.replace(CARET, ''),
      cursor: caret === -1 ? written.length : caret,
      continues: caret !== -1 && offer.value !== undefined,
      help: help && (() => helpText(help())),
    };
  });
}

/** Not a script, a sentence, or a key whose colon has just been typed. */
function isBeingTyped(text: string, { node }: Word, offset: number): boolean {
  const before = text.slice(node.start, offset);
  const isInside =
    offset < node.end &&
    node.style !== 'literal' &&
    node.style !== 'folded' &&
    onOneLine(text, node.start, node.end);
  return isInside && !/\s/.test(before) && (!/^[^:]*:$/.test(before) || /^["']?(OS|AWS|Fn):$/.test(before));
}

interface Request {
  readonly around: Surroundings;
  readonly place: Place;
  readonly word: Word;
  readonly typed: string;
  readonly text: string;
}

function offersAt({ around, place, word, typed, text }: Request, trigger: Trigger): Offer[] {
  const { stack } = around;
  const { isKey, parent, member, node } = word;
  const siblings =
    isKey && parent.kind === 'map' ? [...parent.entries.values()].filter((entry) => entry !== member) : [];
  const values = isKey ? [] : valuesFor(around, place);
  const keys = keysFor(
    stack,
    place,
    siblings.map(({ name }) => name),
  );
  const mayCall = siblings.length === 0;
  const calls = mayCall ? callsFor(stack, place) : [];
  if (trigger === 'asked' || trigger === 'narrowing') {
    const hasValue = isKey && member.lead !== undefined;
    return [...values, ...keys, ...(mayCall && !hasValue ? readyCallsFor(stack, place) : []), ...calls];
  }

  const followsKey = !isKey && parent.kind === 'map' && !beginsLine(text, node.start);
  const likelyKeys = followsKey || (typed === '' && trigger === 'punctuation') ? [] : keys;
  if (typed === '')
    return [...(followsKey && !parent.flow && usuallyGoesBelow(place) ? [] : values), ...likelyKeys];
  // `name: map` is a finished value, while `name: map_` or `name: {m` is the start of a call.
  const isCallLike =
    (isKey && parent.flow) ||
    /_|^Fn:|^get$/.test(typed) ||
    place.wants?.kind === 'condition' ||
    (beginsLine(text, node.start) && typed.length > 2);
  return [
    ...values,
    ...likelyKeys,
    ...calls.filter(({ word }) => isCallLike && wordOf(word).startsWith(typed)),
  ];
}

/** Whether Enter after a key and a space is likely to be for a list or a function on the next line. */
function usuallyGoesBelow({ field: { schema, path }, call }: Place): boolean {
  return schema?.item !== undefined || call === 'not' || (path[0] === 'conditions' && path.length === 2);
}

/** Whether a word is already a value that makes sense there, even if it is not one that is offered. */
function isComplete(typed: string, offers: readonly Offer[], { wants }: Place, template: Template): boolean {
  const meant = readPlain(typed);
  const isOffered = offers.some(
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
