/** Where secrets stand in a file's text, so that an excerpt of it can leave them out. */
import { isHidden, type Launch, Stack } from './evaluate';
import { asCall, NO_FILES, read, resolveFile, type Template } from './model';
import { isSpeltLike } from './rules';
import {
  children,
  type Data,
  type Document,
  type Entry,
  isCollection,
  lineEnd,
  type Node,
  nodeAt,
  type Range,
  visit,
} from './syntax';

/** The keys of a parameter's definition that never hold its value. */
const PUBLIC_KEYS = ['type', 'label', 'description', 'hidden', 'immutable', 'tags'];
/** The arguments of these functions are names, which are no secret. */
const REFERENCES = ['get_param', 'get_resource', 'get_attr', 'get_file', 'Ref'];

/** The ranges may overlap, and are in no order. */
export function secretRanges(text: string, launch: Launch): Range[] {
  if (launch.path && launch.isOutside?.(launch.path)) return [{ start: 0, end: text.length }];
  const reading = read(text);
  if (reading.status !== 'template') return suspectValues(text, launch);
  const { document, template } = reading;
  const stack = Stack.root(template, launch);
  const ranges = [
    ...inParameters(document, stack),
    ...inResources(document, stack),
    ...inAliases(document, stack),
  ];
  return ranges.flatMap((range) => [range, ...commentAfter(text, range)]);
}

/** Goes by the entries as they are written, since a repeated or misspelt key may hold the secret too. */
function inParameters({ root }: Document, { secrets }: Stack): Range[] {
  const looksHidden = (definition: Data): boolean =>
    children(definition).some(([key, value]) => isSpeltLike(String(key), 'hidden') && value !== false);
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

/** An anchor may stand anywhere, and lend its value to a secret. */
function inAliases({ root }: Document, { secrets }: Stack): Range[] {
  const ranges: Range[] = [];
  visit(root, (node) => {
    if (node.anchor !== undefined && secrets.isAliased(node.data)) ranges.push(node);
  });
  return ranges;
}

/** A key with no value may be a secret that lost the space after its colon, or that holds a comma. */
function inEntry({ key, value }: Entry, inValue: (value: Node) => Range[]): Range[] {
  return value.start === value.end ? [key] : inValue(value);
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

function entriesOf(node: Node): readonly Entry[] {
  const map = target(node);
  return map.kind === 'map' ? map.members : [];
}

/** An unquoted password may hold ` #`, which YAML takes for the start of a comment. */
function commentAfter(text: string, { end }: Range): Range[] {
  const stop = lineEnd(text, end);
  return /^\s+#/.test(text.slice(end, Math.min(stop, end + 80))) ? [{ start: end, end: stop }] : [];
}

const SECTION_LINE = /^(description|parameters|conditions|resources|outputs):\s*(?:#.*)?$/;
/** What comes before a line's value: its indentation, any dashes, and a key. */
const LEAD = /^[\s-]*(?:["']?[\w.-]+["']?:(?:\s+|$))?/;
const PUBLIC_LINE = /^\s*(?:heat_template_version|type|hidden):\s*[\w:./-]*\s*$/;
const TEMPLATE_NAME = /(?<![^\s"'{}[\],])[^\s"'{}[\],]{1,256}\.(?:yaml|template)\b/g;

/** Text that is no readable template cannot tell which values are hidden, so this is every value that might be. */
function suspectValues(text: string, launch: Launch): Range[] {
  const isTemplate = /^\W*heat_template_version\b/m.test(text);
  const passesSecrets = !isTemplate || namesHidingTemplate(text, launch);
  if (!passesSecrets && !text.includes('hidden')) return [];
  const isPublicSection = (section: string): boolean =>
    isTemplate && section !== 'parameters' && (section !== 'resources' || !passesSecrets);

  const ranges: Range[] = [];
  let [start, isPublic] = [0, false];
  for (const line of text.split('\n')) {
    // Any other line at the left edge may be a section whose own key is what is broken.
    if (/^[^\s#]/.test(line)) isPublic = isPublicSection(SECTION_LINE.exec(line)?.[1] ?? 'parameters');
    const lead = LEAD.exec(line)?.[0].length ?? 0;
    const mayHoldSecret = isPublic ? /(?:^|\s)&\w/.test(line) : !PUBLIC_LINE.test(line);
    if (mayHoldSecret && lead < line.length) ranges.push({ start: start + lead, end: start + line.length });
    start += line.length + 1;
  }
  return ranges;
}

/** Whether a text, or an environment of the launch, leads to a template that may have hidden parameters. */
function namesHidingTemplate(
  text: string,
  { path = '', environments = [], readFile = NO_FILES }: Launch,
): boolean {
  const namedIn = (file: string, content: string): string[] =>
    Array.from(content.matchAll(TEMPLATE_NAME), ([written]) => resolveFile(file, written));
  const files = new Set([...namedIn(path, text), ...environments]);
  for (const file of files) {
    const content = readFile(file) ?? '';
    if (content.includes('hidden')) return true;
    for (const named of namedIn(file, content)) files.add(named);
  }
  return false;
}
