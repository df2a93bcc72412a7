/** A group's members in words. */
import { isCollection, isKnown, isValueList, resourceWithId, Unknown, type Value } from '../evaluate';
import { MASK, summary } from '../forms';
import { typeLabel } from '../kinds';
import { asCall } from '../model';
import type { Members, ResourceInstance } from '../stack';
import { at, type Data, formatPath, type Path } from '../syntax';

/** One value among a member's properties. */
export interface MemberValue {
  readonly place: string;
  readonly text: string;
  /** Whether it differs from member to member. */
  readonly varies: boolean;
}

export interface MemberView {
  readonly branch: ResourceInstance;
  /** What tells it from the others best. */
  readonly caption: string;
  /** Those that vary are first. */
  readonly values: readonly MemberValue[];
  readonly omitted: number;
}

const MAX_VALUES = 24;
/** A parameter may hold far more than can be looked through for each member. */
const MAX_LEAVES = 500;
const UNKNOWN = 'not known yet';

export function memberViews(members: Members, most: number): MemberView[] {
  // Where members are numbered there is always a second to compare with, even past the count.
  const samples = [0, 1].map((position) => {
    const sample = members.at(position);
    return sample && new Map(valuesOf(sample));
  });
  return members.first(most).map((branch, position) => {
    const other = samples[position === 0 ? 1 : 0];
    const values = valuesOf(branch)
      .map(([place, text]) => ({
        place,
        text: oneLine(text, other?.get(place)),
        varies: other !== undefined && other.get(place) !== text,
      }))
      .sort((a, b) => Number(b.varies) - Number(a.varies));
    return {
      branch,
      caption: captionOf(
        branch,
        values.filter(({ varies }) => varies),
      ),
      values: values.slice(0, MAX_VALUES),
      omitted: Math.max(0, values.length - MAX_VALUES),
    };
  });
}

/** Of a script, the first line in which it differs from another member's, or else its first. */
function oneLine(text: string, other = text): string {
  const [lines = [], others = []] = [text, other].map((each) => each.trim().split('\n'));
  if (lines.length <= 1) return text.trim();
  const index = Math.max(
    0,
    lines.findIndex((line, number) => line !== others[number]),
  );
  return [index > 0 && '…', lines[index]?.trim(), index < lines.length - 1 && '…'].filter(Boolean).join(' ');
}

function captionOf({ type }: ResourceInstance, varying: readonly MemberValue[]): string {
  const name = varying.find(({ place }) => /^[^.]*name$/i.test(place));
  const [first] = varying;
  return name?.text ?? (first ? `${first.place}: ${first.text}` : typeLabel(type));
}

/** The place and the whole text of each. */
function valuesOf(branch: ResourceInstance): [string, string][] {
  const found: [string, string][] = [];
  const visit = (value: Value, steps: Path): void => {
    if (found.length >= MAX_LEAVES) return;
    const isMasked = isMadeFromSecret(branch, value, steps);
    const parts = isCollection(value) && !isMasked ? Object.entries(value) : [];
    for (const [key, part] of parts) visit(part, [...steps, isValueList(value) ? Number(key) : key]);
    if (parts.length === 0)
      found.push([formatPath(steps) || 'properties', isMasked ? MASK : textOf(branch, value, steps)]);
  };
  if (branch.written) visit(branch.written, []);
  return found;
}

/** A map or list that is written out is no secret as a whole, even if a part of it is. */
function isMadeFromSecret(branch: ResourceInstance, value: Value, steps: Path): boolean {
  return (!isCollection(value) || callBehind(branch, steps) !== undefined) && branch.isSecret(steps);
}

function callBehind(branch: ResourceInstance, steps: Path): Data | undefined {
  const { template } = branch.stack;
  const source = at(template.data, ...branch.sourceOf('properties', steps));
  return asCall(source, template.version) ? source : undefined;
}

function textOf(branch: ResourceInstance, value: Value, steps: Path): string {
  const { template } = branch.stack;
  if (isKnown(value)) return typeof value === 'string' && value !== '' ? value : summary(template, value);
  const identified = resourceWithId(value);
  if (identified) return `ID of ${identified.join('/')}`;
  const pieces = value instanceof Unknown ? value.clues.pieces : undefined;
  if (pieces) return pieces.map(({ text }) => text ?? '‹?›').join('');
  const call = callBehind(branch, steps);
  return call === undefined ? UNKNOWN : summary(template, call);
}
