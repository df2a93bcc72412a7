import { isTemplateType } from '../../catalog';
import {
  Draft,
  EditRefused,
  isUrl,
  readTemplate,
  referencesTo,
  relativeName,
  resolveFile,
} from '../../model';
import type { Stack } from '../../stack';
import {
  applyChanges,
  at,
  children,
  type Data,
  type Document,
  equal,
  excerpt,
  habitsOf,
  type Path,
  parse,
  type Refusal,
  renderAlone,
  sourceAt,
} from '../../syntax';
import { counted } from '../../words';
import { type AppliedEdit, edit } from '../intent';
import { expectFreeName } from '../rename';
import { Cut, expectClean } from './cut';
import { asGroup, asScalingGroup, expectRepeatable, expectUnread, firstMemberNotes } from './group';
import { type ChildInputs, declareInputs, needsOf } from './inputs';
import { declareOutputs, redirectReads } from './outputs';
import { keepImplicitWaits, liftWaits, redirectWaits } from './waits';

export interface NestRequest {
  /** The resources to move. */
  readonly names: readonly string[];
  /** The name of the resource that takes their place. */
  readonly name: string;
  /** The new file, as the template names it. */
  readonly file: string;
  /** With a count, the new template is the member of a group. */
  readonly count?: number | undefined;
  /** The group is an AutoScalingGroup that starts with that count. */
  readonly scales?: boolean | undefined;
}

export interface NestResult extends AppliedEdit {
  readonly child: { readonly path: string; readonly text: string };
  /** Sentences on each way in which the stack now behaves differently. */
  readonly notes: readonly string[];
}

/**
 * Moves resources to a template of their own, in their author's words. What they took from the rest becomes
 * its parameters, and what the rest took from them its outputs. `stack` is that of the document.
 */
export function nest(document: Document, stack: Stack, request: NestRequest): NestResult | Refusal {
  const path = resolveFile(stack.nesting.path, request.file);
  let made = { text: '', notes: [] as string[] };
  const done = edit(document.text, (parent) => {
    const cut = new Cut(stack, request.names);
    if (!cut.moves(request.name)) expectFreeName(parent, 'resources', request.name);
    expectNewFile(stack, request.file, path);
    expectClean(cut, request.name);
    if (request.count !== undefined) expectRepeatable(cut, request.count, request.scales);
    made = move(document, cut, parent, request);
    const what = cut.names.length === 1 ? cut.names[0] : counted(cut.names.length, 'resource');
    return request.count === undefined
      ? `Extracts ${what} to ${request.file}`
      : `Turns ${what} into the group ${request.name}`;
  });
  return done.ok ? { ...done, child: { path, text: made.text }, notes: made.notes } : done;
}

function expectNewFile(stack: Stack, file: string, path: string): void {
  if (!isTemplateType(file) || /(^|\/)\.\w+$/.test(file))
    throw new EditRefused('Heat only takes a file for a template if its name ends in .yaml or .template.');
  if (isUrl(file) || /^\/|[\\:#?%\p{Cc}]|^\s/u.test(file))
    throw new EditRefused('Name the file by a relative path with forward slashes, and without : # ? or %.');
  if (path === stack.nesting.path || stack.tree.textOf(path) !== undefined)
    throw new EditRefused(`There is a file named ${path} already.`);
}

function move(
  source: Document,
  cut: Cut,
  parent: Draft,
  { name, file, count, scales }: NestRequest,
): { text: string; notes: string[] } {
  const needs = needsOf(cut);
  const document = startChild(source, cut, needs);
  const child = new Draft(readTemplate(document.root.data));
  const from = cut.stack.nesting.path;
  for (const moved of cut.names) {
    if (cut.condition !== undefined) child.remove(['resources', moved, 'condition']);
    followFiles(child, ['resources', moved], from, resolveFile(from, file));
  }
  const passed = declareInputs(cut, needs, child);
  const reads = declareOutputs(cut, child);
  const awaited = liftWaits(cut, child);
  const { type, properties } =
    count === undefined
      ? { type: file, properties: Object.fromEntries(passed) }
      : (scales ? asScalingGroup : asGroup)(cut, child, { type: file, passed, count });

  if (scales) expectUnread(reads[0]?.reference);
  redirectReads(parent, reads, name, count === undefined ? '' : 'resource.0.');
  redirectWaits(cut, parent, name);
  replaceResources(cut, parent, name, {
    type,
    ...(cut.condition !== undefined && { condition: cut.condition }),
    ...(awaited.length > 0 && { depends_on: awaited.length === 1 ? (awaited[0] ?? '') : awaited }),
    ...(Object.keys(properties).length > 0 && { properties }),
  });
  const waits = keepImplicitWaits(cut, parent, name);
  dropSpareConditions(parent, needs.conditions);

  const edited = applyChanges(document, child.changes, source.isJson ? undefined : habitsOf(source));
  if (!edited.ok) throw new EditRefused(edited.reason);
  const notes = [
    ...waits.map(([a, b]) => `${a} gets a depends_on for ${b}, since Heat adds no waits across stacks.`),
    ...(count === undefined ? [] : firstMemberNotes(reads.map(({ reference }) => reference))),
  ];
  return { text: edited.document.text, notes };
}

/** The moved resources and the declarations that they use, as they are written. */
function startChild(source: Document, cut: Cut, { parameters, conditions }: ChildInputs): Document {
  const version = sourceAt(source, ['heat_template_version']) ?? cut.template.version.date;
  const listed = cut.names.length > 4 ? counted(cut.names.length, 'resource') : cut.names.join(', ');
  const description = renderAlone(
    { description: `Creates ${listed}` },
    { ...habitsOf(source), json: false, space: ' ' },
  );
  const sections = excerpt(source, { parameters, conditions, resources: cut.names });
  const parsed = parse(`heat_template_version: ${version}\n\n${description}\n${sections}`);
  const isFaithful = (name: string): boolean =>
    parsed.ok &&
    equal(at(parsed.document.root.data, 'resources', name), at(source.root.data, 'resources', name));
  if (!parsed.ok || !cut.names.every(isFaithful))
    throw new EditRefused('These resources are written in a way that cannot be moved. Do this in the YAML.');
  return parsed.document;
}

/** Files are named from the template that names them, so a child in another folder needs other names. */
function followFiles(child: Draft, path: Path, from: string, to: string): void {
  for (const [key, value] of children(child.get(path))) {
    const isFile =
      typeof value === 'string' && (key === 'get_file' || (key === 'type' && isTemplateType(value)));
    if (!isFile) followFiles(child, [...path, key], from, to);
    else if (resolveFile(to, value) !== resolveFile(from, value))
      child.set([...path, key], relativeName(to, resolveFile(from, value)));
  }
}

/** The new resource stands where the first of the moved ones did. */
function replaceResources(cut: Cut, parent: Draft, name: string, body: Data): void {
  const all = [...cut.template.resources.keys()];
  // From the bottom up, so that an alias goes before the anchor that it uses.
  for (const moved of cut.names.toReversed()) parent.remove(['resources', moved]);
  parent.set(['resources', name], body, { before: all.slice(all.indexOf(cut.names[0] ?? '')) });
}

/** A condition that only the moved resources used has moved with them. */
function dropSpareConditions(parent: Draft, conditions: readonly string[]): void {
  const isSpare = (name: string): boolean =>
    parent.template.conditions.has(name) && referencesTo(parent.template, 'conditions', name).length === 0;
  for (let name = conditions.find(isSpare); name !== undefined; name = conditions.find(isSpare))
    parent.removeAndPrune(['conditions', name], 1);
}
