/** Finds the secrets in a file's text, so that an excerpt can mask them. */
import { isHidden } from './evaluate';
import { asCall, read, type Template } from './model';
import { possibleSecretRanges } from './possible-secret-ranges';
import { isSpeltLike } from './rules';
import { type Launch, Stack } from './stack';
import {
  children,
  type Data,
  type Document,
  isCollection,
  lineEnd,
  type MapEntry,
  type Node,
  nodeAt,
  type Range,
  visit,
} from './syntax';

/** The keys of a parameter's definition that never hold its value. */
const PUBLIC_KEYS = ['type', 'label', 'description', 'hidden', 'immutable', 'tags'];
/** The keys of a template or a resource whose value is expected to be a scalar. */
const PUBLIC_SCALARS = [
  'heat_template_version',
  'description',
  'type',
  'depends_on',
  'condition',
  'deletion_policy',
  'external_id',
];
/** The arguments of these functions are names, which are no secret. */
const REFERENCES = ['get_param', 'get_resource', 'get_attr', 'get_file', 'Ref'];

/** The ranges may overlap, and are in no order. */
export function secretRanges(text: string, launch: Launch): Range[] {
  if (launch.path && launch.isOutside?.(launch.path)) return [{ start: 0, end: text.length }];
  const reading = read(text);
  if (reading.status !== 'template') return possibleSecretRanges(text, launch);
  const { document, template } = reading;
  const stack = Stack.root(template, launch);
  const ranges = [
    ...inParameters(document, stack),
    ...inResources(document, stack),
    ...inAliases(document, stack),
    ...inMisplacedEntries(document, stack),
  ];
  return ranges
    .flatMap((range) => [range, ...commentAfter(text, range)])
    .map((range) => trimmed(text, range));
}

/** Reads the entries as written rather than the data, since a repeated or misspelt key may hold the secret too. */
function inParameters({ root }: Document, { secrets }: Stack): Range[] {
  const looksHidden = (definition: Data): boolean =>
    children(definition).some(
      ([key, value]) =>
        (String(key).startsWith('hidden') || isSpeltLike(String(key), 'hidden')) && value !== false,
    );
  return entriesOf(root)
    .filter(({ name }) => isSpeltLike(name, 'parameters'))
    .flatMap(({ value }) => entriesOf(value))
    .filter(
      ({ name, value }) => secrets.hasParameter(name) || isHidden(value.data) || looksHidden(value.data),
    )
    .flatMap(({ value }) => inDefinition(value));
}

function inDefinition(definition: Node): Range[] {
  return entriesOf(definition).flatMap((entry) => {
    const { name, value } = entry;
    if (name === '<<')
      return (value.kind === 'list' ? value.members : [entry]).flatMap((each) => inDefinition(each.value));
    if (name !== 'constraints') return PUBLIC_KEYS.includes(name) ? [] : inEntry(entry, whole);
    const constraints = target(value);
    return (isCollection(constraints) ? constraints.members : [])
      .flatMap((constraint) => entriesOf(constraint.value))
      .flatMap((each) => (each.name === 'allowed_values' ? whole(each.value) : []));
  });
}

function inResources({ root }: Document, { secrets, template }: Stack): Range[] {
  return secrets.written.flatMap((path) => {
    if (path[0] !== 'resources') return [];
    const [holder, node] = [nodeAt(root, path.slice(0, -1)), nodeAt(root, path)];
    const repeats = holder ? entriesOf(holder).filter(({ name }) => name === path.at(-1)) : [];
    const literals = (value: Node): Range[] => literalsIn(value, template);
    return [...(node ? literals(node) : []), ...repeats.flatMap((entry) => inEntry(entry, literals))];
  });
}

/** A wrongly indented line moves its secret out of the parameter or the properties that it belongs to. */
function inMisplacedEntries({ root }: Document, { secrets }: Stack): Range[] {
  if (secrets.written.length === 0) return [];
  const holders = new Set(secrets.written.map(([section, name]) => `${section} ${name}`));
  const within = (section: string): readonly MapEntry[] => entriesOf(nodeAt(root, [section]) ?? root);
  const passing = within('resources').filter(({ name }) => holders.has(`resources ${name}`));
  return [
    entriesOf(root),
    within('parameters'),
    within('resources'),
    ...passing.map(({ value }) => entriesOf(value)),
  ]
    .flat()
    .filter(({ name, value }) => value.kind === 'scalar' && !PUBLIC_SCALARS.includes(name))
    .flatMap((entry) => inEntry(entry, whole));
}

/** An anchor anywhere in the file may supply the value of a secret. */
function inAliases({ root }: Document, { secrets }: Stack): Range[] {
  const ranges: Range[] = [];
  visit(root, (node) => {
    if (node.anchor !== undefined && secrets.isAliased(node.data)) ranges.push(node);
  });
  return ranges;
}

/** A key with no colon after it may be a secret that lost the space before it, or that holds a comma. */
function inEntry({ key, lead, value }: MapEntry, inValue: (value: Node) => Range[]): Range[] {
  // YAML takes the start of an unquoted `&secret` or `!secret` for an anchor or a tag, which stand before the value.
  const before = lead === undefined ? key : { start: lead, end: value.start };
  return [before, ...inValue(value)];
}

function literalsIn(written: Node, template: Template): Range[] {
  const node = target(written);
  if (!isCollection(node) || !hasCall(node.data, template)) return whole(node);
  if (REFERENCES.includes(asCall(node.data, template.version)?.name ?? '')) return [];
  return node.members.flatMap(({ value }) => literalsIn(value, template));
}

function hasCall(data: Data, template: Template): boolean {
  return (
    asCall(data, template.version) !== undefined ||
    children(data).some(([, child]) => hasCall(child, template))
  );
}

/** A value's own text, and that of the anchors that it refers to. */
function whole(value: Node): Range[] {
  const ranges: Range[] = value.kind === 'alias' ? [] : [value];
  visit(value, (node) => {
    if (node.kind === 'alias') ranges.push(node.target);
  });
  return ranges;
}

function target(node: Node): Node {
  return node.kind === 'alias' ? node.target : node;
}

function entriesOf(node: Node): readonly MapEntry[] {
  const map = target(node);
  return map.kind === 'map' ? map.members : [];
}

function trimmed(text: string, { start, end }: Range): Range {
  return { start: start < end && text[start] === ' ' ? start + 1 : start, end };
}

/** An unquoted password may hold ` #`, which YAML takes for the start of a comment. */
function commentAfter(text: string, { end }: Range): Range[] {
  const stop = lineEnd(text, end);
  return /^\s+#/.test(text.slice(end, Math.min(stop, end + 80))) ? [{ start: end, end: stop }] : [];
}
