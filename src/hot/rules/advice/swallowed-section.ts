import { typeSchema } from '../../catalog';
import { at, children, type Data, isMap, type Path } from '../../syntax';
import type { RuleContext } from '../context';
import { nodeSearch } from '../queries/nodes';
import type { Finding, Rule } from '../rule';
import { rangeInScalar } from './queries/text';

/** Each section, and the keys by which one of its entries is recognised. */
const MARKS: ReadonlyMap<string, readonly string[]> = new Map([
  ['parameters', ['type']],
  ['conditions', ['equals', 'not', 'and', 'or']],
  ['resources', ['type']],
  ['outputs', ['value']],
]);

/** What people often write before those. */
const LEADING_KEYS = ['description', 'label', 'default', 'condition', 'depends_on', 'properties'];

/** Folding turns some line breaks into spaces, so any white space will do between the parts. */
const SECTION_IN_TEXT =
  /(?<!\S)(parameters|conditions|resources|outputs):\s+(?:#.*\n\s*)*[\w.-]+:\s+\{? ?(\w+):/g;
const RESOURCE_IN_TEXT = /^ *([\w.-]+):\n +type: *(\w+(?:::\w+)+)$/gm;

/** The maps that are named like a section or have a type, and the texts that have a key in them. */
const suspects = nodeSearch(({ kind, data }, path) =>
  kind === 'map'
    ? (path.length > 1 && MARKS.has(String(path.at(-1)))) ||
      (path.length > 2 && at(data, 'type') !== undefined)
    : kind === 'scalar' && typeof data === 'string' && /:\s/.test(data),
);

export const swallowedSection: Rule = {
  id: 'swallowed-section',
  summary: 'A section or resource is indented so far that it has become part of something else.',
  *check(context) {
    for (const {
      node: { data },
      path,
    } of suspects(context.document))
      yield* typeof data === 'string' ? inText(context, data, path) : inMap(context, data, path);
  },
};

function* inText({ template, document }: RuleContext, text: string, path: Path): Iterable<Finding> {
  // A script may well write out a template of its own.
  if (text.includes('heat_template_version')) return;
  const swallowed = (name: string, offset: number, what: string): Finding => ({
    severity: 'warning',
    message: `${what} is indented so far that it is part of the text above it, and Heat does not see it. Move it left.`,
    path,
    range: rangeInScalar(document, path, offset, name),
  });

  let hasSection = false;
  for (const { 1: name = '', 2: key = '', index } of text.matchAll(SECTION_IN_TEXT)) {
    const isEntry = MARKS.get(name)?.includes(key) || LEADING_KEYS.includes(key);
    if (!isEntry || at(template.data, name) !== undefined) continue;
    hasSection = true;
    yield swallowed(name, index, `The ${name} section`);
  }
  // Outside the resources, this is more likely an example of how to use the template.
  if (hasSection || path[0] !== 'resources') return;
  for (const { 0: lines, 1: name = '', 2: type, index } of text.matchAll(RESOURCE_IN_TEXT)) {
    if (typeSchema(type) && !template.resources.has(name))
      yield swallowed(name, index + lines.indexOf(name), `The resource ${name}`);
  }
}

function* inMap(context: RuleContext, map: Data, path: Path): Iterable<Finding> {
  const { template } = context;
  const name = String(path.at(-1));
  const marks = MARKS.get(name);
  const isSection =
    marks &&
    at(template.data, name) === undefined &&
    children(map).length > 0 &&
    children(map).every(([, body]) => marks.some((mark) => at(body, mark) !== undefined));
  if (!isSection && !isStrayResource(context, map, path)) return;
  const ancestors = path.map((_, length) => at(template.data, ...path.slice(0, length))).slice(2);
  if (ancestors.some((data) => at(data, 'heat_template_version') !== undefined)) return;
  const parent = path.findLast((step, index) => index < path.length - 1 && typeof step === 'string');
  yield {
    severity: 'warning',
    message: `${isSection ? `The ${name} section` : `The resource ${name}`} is indented so far that it is part of ${parent}. Move it left.`,
    path,
    onKey: true,
  };
}

/** A definition directly in a resource's `metadata` or in a free-form property. */
function isStrayResource({ resources }: RuleContext, map: Data, path: Path): boolean {
  const [section, owner, key] = path;
  const type = at(map, 'type');
  if (section !== 'resources' || typeof type !== 'string' || !isMap(map)) return false;
  const isInside = path.length === (key === 'metadata' ? 4 : 5) && typeof path.at(-1) === 'string';
  const holder = resources.get(String(owner));
  // A group, a nested template and a stored value may all hold definitions on purpose.
  const isPlain = holder?.builtinType !== undefined && holder.members.length === 0 && path[3] !== 'value';
  return isInside && isPlain && typeSchema(type) !== undefined;
}
