import { onlyEntry, resolvePath } from '../model';
import {
  applyChanges,
  at,
  children,
  type Data,
  type Document,
  isMap,
  lineNumberOf,
  type Parsed,
  type Path,
  parse,
  type SetChange,
  sourceAt,
  withValue,
} from '../syntax';
import { findFile, type Sources } from './find-file';
import { Allowance, MAX_NESTING } from './limits';
import { Unbuildable } from './note';

/** A value, and the YAML that spells it if that could be kept. */
interface Spelt {
  readonly value: Data;
  readonly source?: string | undefined;
}

/** The changes that give each `FileInclude` resource its body. */
export function includeChanges(document: Document, sources: Sources): SetChange[] {
  const includer = new Includer(sources);
  return children(at(document.root.data, 'resources'))
    .filter(([, body]) => isFileInclude(body))
    .map(([name]) => {
      const path = ['resources', name];
      return {
        op: 'set',
        path,
        ...includer.body(document, path, resolvePath('', sources.path ?? ''), path, []),
      };
    });
}

function isFileInclude(body: Data | undefined): boolean {
  return at(body, 'type') === 'FileInclude';
}

class Includer {
  private readonly parsed = new Map<string, Parsed>();
  private readonly allowance = new Allowance();

  constructor(private readonly sources: Sources) {}

  /** What the include at `path` of a file stands for. Faults are laid at `resource`, where the chain starts. */
  body(document: Document, path: Path, from: string, resource: Path, chain: readonly string[]): Spelt {
    const fail = (key: string, message: string): Unbuildable =>
      chain.length > 0
        ? new Unbuildable(`In ${chain.at(-1)}: ${message}`, resource)
        : new Unbuildable(message, [...resource, key]);
    const include = at(document.root.data, ...path);
    const written = at(include, 'Path');
    const subKey = at(include, 'SubKey') ?? '';
    const parameters = at(include, 'parameters') ?? {};
    if (typeof written !== 'string')
      throw fail('Path', 'A FileInclude needs the name of a file as its Path.');
    if (typeof subKey !== 'string')
      throw fail('SubKey', 'Write SubKey as a dotted path, such as resources.web.');
    if (!isMap(parameters)) throw fail('parameters', 'The parameters of a FileInclude have to be a map.');

    const file = findFile(written, from, this.sources);
    if (typeof file === 'string') throw fail('Path', file);
    const link = subKey ? `${subKey} of ${file.path}` : file.path;
    if (chain.includes(link))
      throw new Unbuildable(`${link} includes itself: ${[...chain, link].join(' → ')}.`, resource);
    if (chain.length >= MAX_NESTING)
      throw new Unbuildable(`Files include each other past the limit of ${MAX_NESTING} levels.`, resource);

    const parsed = this.parsed.get(file.path) ?? parse(file.text);
    this.parsed.set(file.path, parsed);
    if (!parsed.ok) {
      const { start, message } = parsed.fault;
      throw fail('Path', `Line ${lineNumberOf(file.text, start)} of ${file.path} cannot be read. ${message}`);
    }
    const steps = subKey ? subKey.split('.') : [];
    const value = at(parsed.document.root.data, ...steps);
    if (value === undefined) throw fail('SubKey', `${file.path} has no ${subKey}.`);
    if (!isMap(value)) throw fail('SubKey', `${link} is not a map, so it cannot be a resource.`);

    const body = isFileInclude(value)
      ? this.body(parsed.document, steps, file.path, resource, [...chain, link])
      : { value, source: subKey ? sourceAt(parsed.document, steps) : undefined };
    const changes = this.uses(body.value, [], resource).flatMap(({ name, place }): SetChange[] => {
      const given = at(parameters, name);
      if (given === undefined) return [];
      this.uses(given, [], resource);
      return [
        { op: 'set', path: place, value: given, source: sourceAt(document, [...path, 'parameters', name]) },
      ];
    });
    return changed(body, changes);
  }

  /** The nodes that a FileInclude's parameters can replace. Walking a value charges it to the allowance. */
  private uses(data: Data, place: Path, resource: Path): { name: string; place: Path }[] {
    this.allowance.spend(data, resource, place.length);
    const call = onlyEntry(data);
    if ((call?.name === 'get_param' || call?.name === 'get_resource') && typeof call.args === 'string')
      return [{ name: call.args, place }];
    return children(data).flatMap(([step, child]) => this.uses(child, [...place, step], resource));
  }
}

function changed(body: Spelt, changes: readonly SetChange[]): Spelt {
  if (changes.length === 0) return body;
  const parsed = body.source === undefined ? undefined : parse(body.source);
  const edited = parsed?.ok ? applyChanges(parsed.document, changes) : undefined;
  return {
    value: changes.reduce((data, { path, value }) => withValue(data, path, value), body.value),
    source: edited?.ok ? edited.document.text : undefined,
  };
}
