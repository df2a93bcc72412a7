/** Finds the values that an update changes, and the lines that it changes in user data and other texts. */
import { entryOf, isCollection, isValueList, isValueMap, MASK, type Value } from '../evaluate';
import { kindOf } from '../kinds';
import { formatPath, type Path } from '../syntax';
import type { ComparedResource } from './compared-resource';
import type { ChangedValue, ResourceImpact } from './impact';
import {
  hasPublicShape,
  isConfidential,
  plainText,
  renderedText,
  secretMasker,
  valueText,
} from './shown-values';
import type { UpdateSide } from './side';
import { unifiedLines } from './text-difference';

/** The most that are listed for one resource. */
const MAX_VALUES = 30;

/** Adds `values` to the resources that both sides have. Call it once the whole update is worked out, and all secrets are known. */
export function withChangedValues(resources: readonly ResourceImpact[], side: UpdateSide): ResourceImpact[] {
  const masked = secretMasker(side.secretTexts);
  // Like members have the same texts, and comparing texts is slow.
  const differences = new Map<string, string[] | undefined>();
  const linesBetween = (before: string, after: string): string[] | undefined => {
    const key = JSON.stringify([before, after]);
    if (!differences.has(key)) differences.set(key, unifiedLines(masked(before), masked(after)));
    return differences.get(key);
  };
  const complete = (entry: ResourceImpact): ResourceImpact => {
    const resource =
      entry.change === 'unchanged' || entry.change === 'deleted' ? undefined : side.find(entry.resourcePath);
    if (!resource?.previous || resource.isOutside || resource.previous.isOutside) return entry;
    const values = new ValueFinder(resource.previous, resource, linesBetween).all();
    return { ...entry, ...(values.length > 0 && { values }), inside: entry.inside.map(complete) };
  };
  return resources.map(complete);
}

class ValueFinder {
  private readonly found: ChangedValue[] = [];
  private readonly side: UpdateSide;

  constructor(
    private readonly before: ComparedResource,
    private readonly after: ComparedResource,
    private readonly linesBetween: (before: string, after: string) => string[] | undefined,
  ) {
    this.side = after.side;
  }

  all(): ChangedValue[] {
    const { before, after } = this;
    const properties = new Set(after.verdict.findings.flatMap(({ property }) => property ?? []));
    // A group's members show their own values.
    if (after.contents) properties.delete(kindOf(after.builtinType).member ?? '');
    if (properties.size === 0 || !this.hasPublicShape([])) return [];
    for (const property of properties) {
      const [old, now] = [renderedText(before, property), renderedText(after, property)];
      if (old !== undefined && now !== undefined) this.addText(property, old, now);
      else this.visit([property], entryOf(before.values, property), entryOf(after.values, property));
    }
    return this.found;
  }

  private visit(path: Path, old: Value | undefined, now: Value | undefined): void {
    if (this.found.length > MAX_VALUES || !this.side.comparer.difference(old, now)) return;
    if (isValueMap(old) && isValueMap(now) && this.hasPublicShape(path))
      for (const key of new Set([...Object.keys(now), ...Object.keys(old)]))
        this.visit([...path, key], entryOf(old, key), entryOf(now, key));
    else if (isValueList(old) && isValueList(now) && this.hasPublicShape(path))
      this.visitItems(path, old, now);
    else this.addValue(path, old, now);
  }

  /** An item that is put in or taken out moves the others, which have not changed for that. */
  private visitItems(path: Path, old: readonly Value[], now: readonly Value[]): void {
    if (old.length === now.length) {
      for (const [index, item] of now.entries()) this.visit([...path, index], old[index], item);
      return;
    }
    const differs = this.side.comparer.differs;
    const count = this.found.length;
    for (const [index, item] of old.entries())
      if (now.every((other) => differs(item, other) !== false)) this.visit([...path, index], item, undefined);
    for (const [index, item] of now.entries())
      if (old.every((other) => differs(other, item) !== false)) this.visit([...path, index], undefined, item);
    if (this.found.length === count) this.addValue(path, old, now);
  }

  private addValue(path: Path, old: Value | undefined, now: Value | undefined): void {
    const name = formatPath(path);
    const isMasked =
      (old !== undefined && isConfidential(this.before, path)) ||
      (now !== undefined && isConfidential(this.after, path));
    const texts = [old, now].map((value) => (isCollection(value) ? undefined : plainText(value ?? '')));
    const [oldText, text] = texts;
    if (!isMasked && oldText !== undefined && text !== undefined && `${oldText}${text}`.includes('\n')) {
      // What a nested template is passed shows where it is used.
      if (!this.after.contents) this.addText(name, oldText, text);
      return;
    }
    const [before, after] = [old, now].map((value) => {
      if (value === undefined) return undefined;
      return isMasked ? MASK : valueText(value, this.side);
    });
    // The ID of a replaced resource reads as it did, and the reasons explain it.
    if (before !== after || this.hasKnownChange(old, now)) this.add({ name, before, after });
  }

  private hasKnownChange(old: Value | undefined, now: Value | undefined): boolean {
    const difference = this.side.comparer.difference(old, now);
    return difference?.isSure === true && difference.term === undefined;
  }

  private addText(name: string, before: string, after: string): void {
    const lines = this.linesBetween(before, after);
    if (!lines) this.add({ name, remark: 'differs too much to be compared line by line' });
    else if (lines.length > 0) this.add({ name, lines });
    else if (before !== after || after.includes(MASK))
      this.add({ name, remark: 'reads the same, apart from any hidden parts' });
  }

  private add(value: ChangedValue): void {
    if (this.found.length < MAX_VALUES) this.found.push(value);
    else if (this.found.length === MAX_VALUES)
      this.found.push({ name: '…', remark: 'more values are left out' });
  }

  private hasPublicShape(path: Path): boolean {
    return hasPublicShape(this.before, path) && hasPublicShape(this.after, path);
  }
}
