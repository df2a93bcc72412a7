import { mustBeSet, type PropertySchema, spellings } from '../catalog';
import type { ResourceDefinition } from '../model';
import { at, children, type Data, formatPath, type Path, type PathSegment } from '../syntax';

/** A catalog schema, or one in the same terms for what the catalog does not describe. */
export interface FormSchema extends PropertySchema {
  readonly fields?: Readonly<Record<string, FormSchema>>;
  readonly item?: FormSchema;
  readonly about?: string | undefined;
  /** Shown even while it is not set. */
  readonly listed?: true;
  /** The map also takes keys that `fields` does not list. */
  readonly open?: true;
  /** Sets of fields of which only one may be set. */
  readonly exclusive?: readonly (readonly string[])[] | undefined;
  /** Heat runs no function here, or anywhere beneath. */
  readonly literal?: true;
  readonly secret?: true;
  /** What an emptied control writes, where the value cannot simply go. */
  readonly blank?: Data;
  /** The control to use, where the type does not tell. */
  readonly editor?: 'prose' | 'script' | 'snippet' | 'rules';
  /** Likely values, though others are allowed. */
  readonly suggestions?: readonly string[];
}

/** A place in a template that a form has a control for, whether or not it is set. */
export interface FormField {
  readonly path: Path;
  /** The path from the top of the form, which is also the field's label. */
  readonly steps: Path;
  /** Undefined where nothing is known, as in a type that the catalog lacks. */
  readonly schema: FormSchema | undefined;
  readonly required?: boolean;
  readonly literal?: boolean | undefined;
  /** The field is written in the template, but its parent's schema does not have it. */
  readonly stray?: boolean;
  /** The resource or group member that the field is a property of. */
  readonly owner?: ResourceDefinition | undefined;
}

export function nameOf({ steps }: FormField): string {
  return formatPath(steps);
}

export function childField({ path, steps, schema, literal, owner }: FormField, step: PathSegment): FormField {
  const fields = schema?.fields;
  const isItem = typeof step === 'number';
  const inner = isItem ? schema?.item : fields && Object.hasOwn(fields, step) ? fields[step] : undefined;
  return {
    path: [...path, step],
    steps: [...steps, step],
    schema: inner,
    required: !isItem && mustBeSet(fields, step),
    literal: literal || inner?.literal,
    stray: !isItem && !inner && !takesAnyKey(schema),
    owner,
  };
}

export function takesAnyKey(schema: FormSchema | undefined): boolean {
  return schema?.fields === undefined || schema.open === true;
}

/** The keys that a map's form has rows for: the required, those always listed, and then the rest as written. */
export function shownKeys(schema: FormSchema | undefined, map: Data | undefined): string[] {
  const fields = schema?.fields;
  const current = Object.entries(fields ?? {}).filter(([, { renamedTo }]) => !renamedTo);
  const standing = [
    ...current.filter(([name]) => mustBeSet(fields, name)),
    ...current.filter(([, { listed }]) => listed),
  ].map(([name]) => spellings(fields, name).find((spelling) => at(map, spelling) !== undefined) ?? name);
  return [...new Set([...standing, ...children(map).map(([key]) => String(key))])];
}

/** The keys that could be added: none that is retired, shown under an old name, or ruled out by another. */
export function addableKeys(schema: FormSchema | undefined, shown: readonly string[]): string[] {
  const fields = schema?.fields;
  const isShown = (name: string): boolean => spellings(fields, name).some((key) => shown.includes(key));
  const isRuledOut = (name: string): boolean =>
    schema?.exclusive?.some((rivals) => rivals.includes(name) && rivals.some(isShown)) ?? false;
  return Object.entries(fields ?? {})
    .filter(([, { status, renamedTo, unimplemented }]) => status !== 'hidden' && !renamedTo && !unimplemented)
    .map(([name]) => name)
    .filter((name) => !isShown(name) && !isRuledOut(name));
}
