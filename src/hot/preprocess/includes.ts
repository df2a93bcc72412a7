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
import { findFile, type SourceFiles } from './find-file';
import { MAX_NESTING, SizeBudget } from './limits';
import { BuildError } from './messages';

/** A value, with its original YAML text if that could be preserved. */
interface ValueWithSource {
  readonly value: Data;
  readonly source?: string | undefined;
}

/** Returns the changes that replace each `FileInclude` resource with the definition that it includes. */
export function includeChanges(document: Document, sources: SourceFiles): SetChange[] {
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
  private readonly budget = new SizeBudget();

  constructor(private readonly sources: SourceFiles) {}

  /**
   * Resolves the `FileInclude` at `path` in the file `from`. `chain` lists the includes that led here, and
   * errors are reported at `resource`, where that chain starts.
   */
  body(
    document: Document,
    path: Path,
    from: string,
    resource: Path,
    chain: readonly string[],
  ): ValueWithSource {
    const fail = (key: string, message: string): BuildError =>
      chain.length > 0
        ? new BuildError(`In ${chain.at(-1)}: ${message}`, resource)
        : new BuildError(message, [...resource, key]);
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
      throw new BuildError(`${link} includes itself: ${[...chain, link].join(' → ')}.`, resource);
    if (chain.length >= MAX_NESTING)
      throw new BuildError(`Files include each other past the limit of ${MAX_NESTING} levels.`, resource);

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
    const changes = this.replaceableCalls(body.value, [], resource).flatMap(
      ({ name, callPath }): SetChange[] => {
        const given = at(parameters, name);
        if (given === undefined) return [];
        this.replaceableCalls(given, [], resource);
        return [
          {
            op: 'set',
            path: callPath,
            value: given,
            source: sourceAt(document, [...path, 'parameters', name]),
          },
        ];
      },
    );
    return withChanges(body, changes);
  }

  /** Finds the calls that a FileInclude's parameters can replace, and charges the value to the budget. */
  private replaceableCalls(data: Data, callPath: Path, resource: Path): { name: string; callPath: Path }[] {
    this.budget.spend(data, resource, callPath.length);
    const call = onlyEntry(data);
    if ((call?.name === 'get_param' || call?.name === 'get_resource') && typeof call.args === 'string')
      return [{ name: call.args, callPath }];
    return children(data).flatMap(([step, child]) =>
      this.replaceableCalls(child, [...callPath, step], resource),
    );
  }
}

function withChanges(body: ValueWithSource, changes: readonly SetChange[]): ValueWithSource {
  if (changes.length === 0) return body;
  const parsed = body.source === undefined ? undefined : parse(body.source);
  const edited = parsed?.ok ? applyChanges(parsed.document, changes) : undefined;
  return {
    value: changes.reduce((data, { path, value }) => withValue(data, path, value), body.value),
    source: edited?.ok ? edited.document.text : undefined,
  };
}
