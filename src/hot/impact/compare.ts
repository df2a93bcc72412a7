/** Compares values of the two sides, parts of which may be terms. */
import {
  entryOf,
  isCollection,
  isValueList,
  isValueMap,
  partsOf,
  pythonEquals,
  type Term,
  type TextPart,
  termOf,
  Unknown,
  type Value,
  type ValueList,
  type ValueMap,
} from '../evaluate';
import { type Path, type PathSegment, samePath } from '../syntax';
import { type Continuity, continuityOf } from './continuity';
import type { UpdateSide } from './side';

/** The first place where two values differ for sure, or else the first where they may. */
export interface ValueDifference {
  readonly isSure: boolean;
  readonly path: Path;
  /** What is behind the difference, if that is something unknown. */
  readonly term?: Term | undefined;
}

type Found = ValueDifference | undefined;

const SURE: ValueDifference = { isSure: true, path: [] };
const UNSURE: ValueDifference = { isSure: false, path: [] };

export class ValueComparer {
  // Values share their parts, so a walk that did not remember could take exponential time.
  private readonly compared = new WeakMap<object, WeakMap<object, Found>>();

  constructor(
    private readonly oldSide: UpdateSide,
    private readonly side: UpdateSide,
  ) {}

  /** Undefined if Heat will find the values equal. An absent value is undefined. */
  difference(before: Value | undefined, after: Value | undefined): Found {
    if (!before || !after || typeof before !== 'object' || typeof after !== 'object')
      return this.compare(before, after);
    const known = this.compared.get(before) ?? new WeakMap<object, Found>();
    this.compared.set(before, known);
    if (!known.has(after)) known.set(after, this.compare(before, after));
    return known.get(after);
  }

  /** Undefined if it is not known whether the values differ. */
  readonly differs = (before: Value | undefined, after: Value | undefined): boolean | undefined => {
    const found = this.difference(before, after);
    return found ? found.isSure || undefined : false;
  };

  private compare(before: Value | undefined, after: Value | undefined): Found {
    if (before instanceof Unknown || after instanceof Unknown) return this.compareUnknown(before, after);
    if (before === undefined || after === undefined) return before === after ? undefined : SURE;
    if (isValueList(before) && isValueList(after)) return this.compareLists(before, after);
    if (isValueMap(before) && isValueMap(after)) return this.compareMaps(before, after);
    if (isCollection(before) || isCollection(after)) return SURE;
    return pythonEquals(before, after) ? undefined : SURE;
  }

  private compareLists(before: ValueList, after: ValueList): Found {
    if (before.length !== after.length) return SURE;
    return strongest(after.map((item, index) => beneath(index, this.difference(before[index], item))));
  }

  private compareMaps(before: ValueMap, after: ValueMap): Found {
    const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
    return strongest(
      keys.map((key) => beneath(key, this.difference(entryOf(before, key), entryOf(after, key)))),
    );
  }

  private compareUnknown(before: Value | undefined, after: Value | undefined): Found {
    if (isText(before) && isText(after)) return this.compareTexts(partsOf(before), partsOf(after));
    const [unknown, other] = after instanceof Unknown ? [after, before] : [before, after];
    const term = termOf(unknown);
    // A parameter always has some value, and an ID is always text.
    const isSure = isId(term) || (term?.kind === 'parameter' && other === undefined);
    const isCause = !isSure || (unknown === after && this.isFresh(term));
    return { isSure, path: [], term: isCause ? term : undefined };
  }

  private compareTexts(before: readonly TextPart[], after: readonly TextPart[]): Found {
    const [oldTerms, terms] = [before.filter(isUnknownPart), after.filter(isUnknownPart)];
    const isOnBothSides = (term: Term | undefined): boolean =>
      [oldTerms, terms].every((others) => others.some((other) => !this.compareTerms(other, term)));
    const inTerms =
      oldTerms.length === terms.length
        ? strongest(terms.map((term, index) => this.compareTerms(oldTerms[index], term)))
        : { ...UNSURE, term: [...terms, ...oldTerms].find((term) => !isOnBothSides(term)) };
    const isAlike =
      before.length === after.length &&
      after.every((part, index) =>
        isUnknownPart(part) ? isUnknownPart(before[index]) : part === before[index],
      );
    if (isAlike) return inTerms;
    if (!inTerms || this.clashes(before, after, 0) || this.clashes(before, after, -1)) return SURE;

    const fresh = terms.find((term) => this.isFresh(term));
    if (fresh) return { ...SURE, term: fresh };
    const isOtherThing =
      before.length <= 1 &&
      after.length <= 1 &&
      (cannotName(this.oldSide, before[0], after[0]) || cannotName(this.side, after[0], before[0]));
    if (isOtherThing) return SURE;
    // An ID is never empty, and never runs into its neighbours.
    const areIds = [oldTerms, terms].every((each) => each.length > 0 && each.every(isId));
    return areIds && oldTerms.length !== terms.length ? SURE : inTerms;
  }

  /** Whether two texts differ in a known character, reading from one end for as long as they are in step. */
  private clashes(before: readonly TextPart[], after: readonly TextPart[], end: 0 | -1): boolean {
    for (let step = 0; step < Math.min(before.length, after.length); step++) {
      const index = end === 0 ? step : -1 - step;
      const [old, part] = [before.at(index), after.at(index)];
      if (typeof old === 'string' && typeof part === 'string') {
        if (old === part) continue;
        const [short, long] = old.length < part.length ? [old, part] : [part, old];
        return !(end === 0 ? long.startsWith(short) : long.endsWith(short));
      }
      if (!isUnknownPart(old) || !isUnknownPart(part) || this.compareTerms(old, part)) return false;
    }
    return false;
  }

  private compareTerms(before: Term | undefined, after: Term | undefined): Found {
    const continuity = this.continuityOf(after);
    if (continuity === 'fresh') return { ...SURE, term: after };
    const unsure = { ...UNSURE, term: after };
    if (!before || !after) return unsure;
    if (before.kind === 'parameter' && after.kind === 'parameter') {
      const oldName = this.side.stackIn(after.stack)?.renames.get(after.name) ?? after.name;
      return before.name === oldName && before.type === after.type ? undefined : unsure;
    }
    if (before.kind === 'file' && after.kind === 'file')
      return before.path === after.path ? undefined : unsure;
    if (before.kind === 'id' && after.kind === 'id') {
      if (!samePath(before.resource, after.resource)) return SURE;
      return continuity === 'kept' ? undefined : unsure;
    }
    if (before.kind === 'attribute' && after.kind === 'attribute') {
      const isSame = before.attribute === after.attribute && samePath(before.resource, after.resource);
      return isSame && continuity === 'kept' ? undefined : unsure;
    }
    if (before.kind !== 'call' || after.kind !== 'call' || before.name !== after.name) return unsure;
    const found =
      after.name === 'if'
        ? this.compareChoices(before.args, after.args)
        : this.difference(before.args, after.args);
    if (!found) return undefined;
    const isSure = found.isSure && after.isInjective;
    return { isSure, path: [], term: found.term ?? (isSure ? undefined : after) };
  }

  /** Under one undecided condition, a value is sure to change only if both branches do. */
  private compareChoices(before: ValueList, after: ValueList): Found {
    const [condition, ...branches] = [0, 1, 2].map((index) => this.difference(before[index], after[index]));
    const found = condition ?? branches.find(Boolean);
    return found && { ...found, isSure: !condition && branches.every((branch) => branch?.isSure) };
  }

  private continuityOf(term: Term | undefined): Continuity {
    return continuityOf(this.side, term)?.continuity ?? 'kept';
  }

  private isFresh(term: Term | undefined): boolean {
    return this.continuityOf(term) === 'fresh';
  }
}

export function looksLikeId(text: string): boolean {
  return /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text);
}

/** Whether a text cannot mean the resource with an ID. Heat looks names up, so the resource's name may mean it too. */
function cannotName(side: UpdateSide, id: TextPart, text: TextPart = ''): boolean {
  if (!isId(id) || typeof text !== 'string' || looksLikeId(text)) return false;
  const name = entryOf(side.find(id.resource)?.values, 'name');
  return !(name instanceof Unknown) && name !== text;
}

function beneath(step: PathSegment, found: Found): Found {
  return found && { ...found, path: [step, ...found.path] };
}

function strongest(found: readonly Found[]): Found {
  return found.find((each) => each?.isSure) ?? found.find(Boolean);
}

function isText(value: Value | undefined): value is string | Unknown {
  return typeof value === 'string' || value instanceof Unknown;
}

function isId(part: TextPart): part is Term & { kind: 'id' } {
  return typeof part === 'object' && part.kind === 'id';
}

function isUnknownPart(part: TextPart): part is Term | undefined {
  return typeof part !== 'string';
}
