import {
  entryOf,
  isCollection,
  isValueList,
  isValueMap,
  pythonEquals,
  Unknown,
  type Value,
  type ValueList,
  type ValueMap,
} from '../evaluate';
import type { Path, Step } from '../syntax';
import { partsOf, type Term, termOf } from './terms';

/** The first place where two values differ for sure, or else the first where they may. */
export interface Difference {
  readonly isSure: boolean;
  readonly path: Path;
  /** What is behind it, if that is something unknown. */
  readonly term?: Term | undefined;
}

const SURE: Difference = { isSure: true, path: [] };
const UNSURE: Difference = { isSure: false, path: [] };

// Values share their parts, so a walk that did not remember could take exponential time.
const compared = new WeakMap<object, WeakMap<object, Difference | undefined>>();

/** Undefined if Heat will find them equal. An absent value is undefined. */
export function difference(before: Value | undefined, after: Value | undefined): Difference | undefined {
  if (!before || !after || typeof before !== 'object' || typeof after !== 'object')
    return compare(before, after);
  const known = compared.get(before) ?? new WeakMap<object, Difference | undefined>();
  compared.set(before, known);
  if (!known.has(after)) known.set(after, compare(before, after));
  return known.get(after);
}

/** Undefined if that is not known. */
export function differs(before: Value | undefined, after: Value | undefined): boolean | undefined {
  const found = difference(before, after);
  return found ? found.isSure || undefined : false;
}

function compare(before: Value | undefined, after: Value | undefined): Difference | undefined {
  if (before instanceof Unknown || after instanceof Unknown) return compareUnknown(before, after);
  if (before === undefined || after === undefined) return before === after ? undefined : SURE;
  if (isValueList(before) && isValueList(after)) return compareLists(before, after);
  if (isValueMap(before) && isValueMap(after)) return compareMaps(before, after);
  if (isCollection(before) || isCollection(after)) return SURE;
  return pythonEquals(before, after) ? undefined : SURE;
}

function compareLists(before: ValueList, after: ValueList): Difference | undefined {
  if (before.length !== after.length) return SURE;
  return strongest(after.map((item, index) => beneath(index, difference(before[index], item))));
}

function compareMaps(before: ValueMap, after: ValueMap): Difference | undefined {
  const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
  return strongest(keys.map((key) => beneath(key, difference(entryOf(before, key), entryOf(after, key)))));
}

function beneath(step: Step, found: Difference | undefined): Difference | undefined {
  return found && { ...found, path: [step, ...found.path] };
}

function strongest(found: readonly (Difference | undefined)[]): Difference | undefined {
  return found.find((each) => each?.isSure) ?? found.find(Boolean);
}

const isText = (value: Value | undefined): value is string | Unknown =>
  typeof value === 'string' || value instanceof Unknown;

function compareUnknown(before: Value | undefined, after: Value | undefined): Difference | undefined {
  if (isText(before) && isText(after)) return compareTexts(partsOf(before), partsOf(after));
  const [unknown, other] = after instanceof Unknown ? [after, before] : [before, after];
  const term = termOf(unknown);
  // A parameter always has some value, and an ID is always text.
  const isSure = isId(term) || (term?.kind === 'parameter' && other === undefined);
  return { isSure, path: [], term: isSure && !isFresh(term) ? undefined : term };
}

type Part = string | Term | undefined;

const isId = (part: Part): part is Term & { kind: 'output' } =>
  typeof part === 'object' && part.kind === 'output' && part.attribute === undefined;
const isFresh = (part: Part): boolean =>
  typeof part === 'object' && part.kind === 'output' && part.standing === 'fresh';
const isHole = (part: Part): part is Term | undefined => typeof part !== 'string';

function compareTexts(before: readonly Part[], after: readonly Part[]): Difference | undefined {
  const [oldHoles, holes] = [before.filter(isHole), after.filter(isHole)];
  const inHoles =
    oldHoles.length === holes.length
      ? strongest(holes.map((hole, index) => compareTerms(oldHoles[index], hole)))
      : { ...UNSURE, term: [...holes, ...oldHoles].find((hole) => !isOnBothSides(hole, oldHoles, holes)) };
  const isAlike =
    before.length === after.length &&
    after.every((part, index) => (isHole(part) ? isHole(before[index]) : part === before[index]));
  if (isAlike) return inHoles;
  if (!inHoles || clashes(before, after, 0) || clashes(before, after, -1)) return SURE;

  const fresh = holes.find(isFresh);
  if (fresh) return { ...SURE, term: fresh };
  if (
    before.length <= 1 &&
    after.length <= 1 &&
    (isOther(before[0], after[0]) || isOther(after[0], before[0]))
  )
    return SURE;
  // An ID is never empty, and never runs into its neighbours.
  const areIds = [oldHoles, holes].every((side) => side.length > 0 && side.every(isId));
  return areIds && oldHoles.length !== holes.length ? SURE : inHoles;
}

function isOnBothSides(hole: Term | undefined, ...sides: (Term | undefined)[][]): boolean {
  return sides.every((holes) => holes.some((other) => !compareTerms(other, hole)));
}

/** Whether two texts differ in a known character, reading from one end for as long as they are in step. */
function clashes(before: readonly Part[], after: readonly Part[], end: 0 | -1): boolean {
  for (let step = 0; step < Math.min(before.length, after.length); step++) {
    const index = end === 0 ? step : -1 - step;
    const [old, part] = [before.at(index), after.at(index)];
    if (typeof old === 'string' && typeof part === 'string') {
      if (old === part) continue;
      const [short, long] = old.length < part.length ? [old, part] : [part, old];
      return !(end === 0 ? long.startsWith(short) : long.endsWith(short));
    }
    if (!isHole(old) || !isHole(part) || compareTerms(old, part)) return false;
  }
  return false;
}

export function looksLikeId(text: string): boolean {
  return /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text);
}

/** Whether a text cannot mean a resource. Heat looks names up, so the resource's name may mean it too. */
function isOther(id: Part, text: Part = ''): boolean {
  if (!isId(id) || typeof text !== 'string' || looksLikeId(text)) return false;
  const name = entryOf(id.resource.values, 'name');
  return !(name instanceof Unknown) && name !== text;
}

function compareTerms(before: Term | undefined, after: Term | undefined): Difference | undefined {
  if (isFresh(after)) return { ...SURE, term: after };
  const unsure = { ...UNSURE, term: after };
  if (!before || !after) return unsure;
  if (before.kind === 'parameter' && after.kind === 'parameter')
    return before.key === after.key ? undefined : unsure;
  if (before.kind === 'file' && after.kind === 'file') return before.path === after.path ? undefined : unsure;
  if (before.kind === 'output' && after.kind === 'output') {
    if (before.resource.key !== after.resource.key) return isId(before) && isId(after) ? SURE : unsure;
    return before.attribute === after.attribute && after.standing === 'kept' ? undefined : unsure;
  }
  if (before.kind !== 'call' || after.kind !== 'call' || before.name !== after.name) return unsure;
  const found =
    after.name === 'if' ? compareChoices(before.args, after.args) : difference(before.args, after.args);
  if (!found) return undefined;
  const isSure = found.isSure && after.isFaithful;
  return { isSure, path: [], term: found.term ?? (isSure ? undefined : after) };
}

/** Under one undecided condition, a value is sure to change only if both branches do. */
function compareChoices(before: ValueList, after: ValueList): Difference | undefined {
  const [condition, ...branches] = [0, 1, 2].map((index) => difference(before[index], after[index]));
  const found = condition ?? branches.find(Boolean);
  return found && { ...found, isSure: !condition && branches.every((branch) => branch?.isSure) };
}
