/**
 * Finds where files give hidden parameters their values. It goes by what is written and evaluates nothing, so that it
 * also covers environments that do not apply, conditions that are false and templates that the root does not reach.
 */
import { isTemplateType, typeSchema } from '../../catalog';
import { isHidden } from '../../evaluate';
import { onlyEntry, resolveFile } from '../../model';
import { at, children, type Data, isList, isScalar, type MapEntry, type Node, visit } from '../../syntax';
import type { YamlDocument } from './documents';

export interface HiddenValue {
  readonly parameter: string;
  readonly document: YamlDocument;
  readonly entry: MapEntry;
}

const REFERENCES = ['get_param', 'get_attr', 'get_resource', 'get_file', 'Ref'];
/** Functions whose first argument is a condition or a separator, and so is no part of a secret. */
const STRUCTURE_FIRST = ['if', 'list_join', 'str_split'];

export class HiddenValueSearch {
  /** The names that some template declares as hidden. */
  readonly declared = new Set<string>();
  /** The declared names, and the names of parameters whose values are passed to them. */
  readonly names = new Set<string>();
  readonly values = new Map<MapEntry, HiddenValue>();
  /** The files that `get_file` passes to a hidden parameter, each with that parameter. */
  readonly files = new Map<string, string>();
  /** The declarations of the parameters in `names`. */
  readonly declarations = new Map<MapEntry, YamlDocument>();

  private readonly namesByPath = new Map<string, Set<string>>();
  private readonly mappedTypes: string[] = [];
  private readonly followed = new Set<MapEntry>();

  constructor(private readonly documents: readonly YamlDocument[]) {
    for (const document of documents) {
      for (const registry of named(document.root, 'resource_registry'))
        visit(registry.value, (node) => this.mappedTypes.push(...entriesOf(node).map(({ name }) => name)));
      for (const { name, value } of parametersOf(document)) {
        if (!isHidden(value.data) && !isHidden({ hidden: at(value.data, 'NoEcho') ?? false })) continue;
        this.declared.add(name);
        this.hide(document, name);
      }
    }
    // A parameter that is passed to a hidden one is a secret too, and so is whatever is passed to that.
    for (let known = 0; known < this.declarations.size; ) {
      known = this.declarations.size;
      for (const document of documents) this.search(document);
    }
  }

  private hide(document: YamlDocument, name: string): void {
    const { path } = document;
    for (const entry of parametersOf(document)) {
      if (entry.name !== name) continue;
      this.declarations.set(entry, document);
      this.names.add(name);
      this.namesByPath.set(path, (this.namesByPath.get(path) ?? new Set<string>()).add(name));
    }
  }

  private search(document: YamlDocument): void {
    const { root, role } = document;
    for (const declaration of parametersOf(document))
      for (const entry of named(declaration.value, 'default', 'Default')) {
        if (this.declarations.has(declaration)) this.note(document, declaration.name, entry);
        else this.searchData(document, entry.value);
      }
    if (role === 'template') {
      visit(root, (node) => node !== root && this.searchResource(document, node));
      return;
    }
    const sections = named(root, 'parameters', 'parameter_defaults').map(({ value }) => value);
    for (const entry of [root, ...sections].flatMap(entriesOf)) {
      if (this.declarations.has(entry)) continue;
      if (this.names.has(entry.name)) this.note(document, entry.name, entry);
      else if (!sections.includes(entry.value) && entry.name !== 'parameter_merge_strategies')
        this.searchData(document, entry.value);
    }
  }

  /** A json parameter may be passed on whole, as the properties of a nested template. */
  private searchData(document: YamlDocument, node: Node): void {
    for (const entry of entriesBeneath(node, this.declared)) this.note(document, entry.name, entry);
  }

  /** `node` may be a resource, a group's member, a chain's properties or a remote stack's. */
  private searchResource(document: YamlDocument, node: Node): void {
    const type = at(node.data, 'type');
    const searchIn = (key: string, names: ReadonlySet<string>): void => {
      for (const { value } of named(node, key))
        for (const entry of entriesBeneath(value, names)) this.notePassed(document, entry.name, entry);
    };
    if (typeof type === 'string') searchIn('properties', this.hiddenNamesOf(type, document.path));
    searchIn('resource_properties', this.names);
    if (at(node.data, 'template') !== undefined) searchIn('parameters', this.names);
  }

  /** If an environment decides which template a type stands for, every hidden name counts. */
  private hiddenNamesOf(type: string, from: string): ReadonlySet<string> {
    if (isTemplateType(type))
      return this.namesByPath.get(resolveFile(from, type)) ?? this.namesOfUnread(type, from);
    const isMapped = this.mappedTypes.some(
      (key) => key === type || (key.endsWith('*') && type.startsWith(key.slice(0, -1))),
    );
    return isMapped || !typeSchema(type) ? this.names : new Set();
  }

  /** A template that is missing, or whose parameters a preprocessor inserts, may hide any of the names. */
  private namesOfUnread(type: string, from: string): ReadonlySet<string> {
    const nested = this.documents.find(({ path }) => path === resolveFile(from, type));
    return nested && !nested.text.includes('@insert') ? new Set() : this.names;
  }

  /** An expression without literals is left in place, and the values that it refers to are searched instead. */
  private notePassed(document: YamlDocument, parameter: string, entry: MapEntry): void {
    if (this.followed.has(entry)) return;
    this.followed.add(entry);
    if (hasLiteral(entry.value.data)) this.note(document, parameter, entry);
    this.followReferences(document, parameter, entry.value.data);
  }

  private followReferences(document: YamlDocument, parameter: string, data: Data): void {
    const call = onlyEntry(data);
    const first = isList(call?.args) ? call.args[0] : call?.args;
    if (call && typeof first === 'string') {
      if (call.name === 'get_param') this.hide(document, first);
      if (call.name === 'get_file') this.files.set(resolveFile(document.path, first), parameter);
      if (call.name === 'get_attr' && at(call.args, 1) === 'value')
        for (const entry of entriesAt(document.root, ['resources', first, 'properties', 'value']))
          this.notePassed(document, parameter, entry);
    }
    for (const [, child] of children(data)) this.followReferences(document, parameter, child);
  }

  private note(document: YamlDocument, parameter: string, entry: MapEntry): void {
    const { data } = entry.value;
    const isEmpty = isScalar(data) ? data === null || data === '' : children(data).length === 0;
    if (!isEmpty) this.values.set(entry, { parameter, document, entry });
  }
}

function hasLiteral(data: Data): boolean {
  if (isScalar(data)) return data !== null && data !== '';
  const call = onlyEntry(data);
  if (call && REFERENCES.includes(call.name)) return false;
  if (call && STRUCTURE_FIRST.includes(call.name) && isList(call.args))
    return call.args.slice(1).some(hasLiteral);
  return children(data).some(([, child]) => hasLiteral(child));
}

/** The entries that may declare parameters. In a fragment of a template they can be at the top. */
function parametersOf({ root, role }: YamlDocument): MapEntry[] {
  if (role === 'template')
    return named(root, 'parameters', 'Parameters').flatMap(({ value }) => entriesOf(value));
  const candidates = [root, ...named(root, 'parameters').map(({ value }) => value)].flatMap(entriesOf);
  return candidates.filter(
    ({ value: { data } }) => at(data, 'type') !== undefined && at(data, 'hidden') !== undefined,
  );
}

/**
 * Includes entries that a duplicate key overrides and those that `<<` merges in, since all of them are in the text.
 */
function entriesOf(node: Node): MapEntry[] {
  if (node.kind === 'alias') return entriesOf(node.target);
  return node.kind === 'map' ? [...new Set([...node.members, ...node.entries.values()])] : [];
}

function named(node: Node, ...names: string[]): MapEntry[] {
  return entriesOf(node).filter(({ name }) => names.includes(name));
}

function entriesAt(node: Node, [name = '', ...rest]: readonly string[]): MapEntry[] {
  return named(node, name).flatMap((entry) => (rest.length > 0 ? entriesAt(entry.value, rest) : entry));
}

/** The outermost entries with one of the names, at any depth. */
function entriesBeneath(node: Node, names: ReadonlySet<string>): MapEntry[] {
  if (names.size === 0) return [];
  if (node.kind === 'alias') return entriesBeneath(node.target, names);
  if (node.kind === 'list') return node.members.flatMap(({ value }) => entriesBeneath(value, names));
  return entriesOf(node).flatMap((entry) =>
    names.has(entry.name) ? entry : entriesBeneath(entry.value, names),
  );
}
