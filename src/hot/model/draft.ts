import { propertySchema, spellingIn } from '../catalog';
import {
  at,
  type Change,
  type Data,
  equal,
  formatPath,
  isList,
  isScalar,
  type Path,
  type PathSegment,
  Revision,
  type SetChange,
} from '../syntax';
import { asCall } from './calls';
import {
  type Resource,
  type ResourceDefinition,
  readTemplate,
  SECTIONS,
  type Section,
  type Template,
} from './template';

/** Thrown to abandon an edit that cannot be carried out. The message is shown to the user. */
export class EditRefused extends Error {
  constructor(
    message: string,
    readonly path?: Path,
    /** The template version that would make the edit possible, if an upgrade would help. */
    readonly needs?: string,
  ) {
    super(message);
  }
}

/** The keys of a resource, in the order in which people write them. */
const RESOURCE_KEYS = [
  'type',
  'condition',
  'external_id',
  'depends_on',
  'deletion_policy',
  'properties',
  'metadata',
  'update_policy',
];

/**
 * A template being edited, as data. Each step sees the result of the earlier steps. No text is touched until the
 * recorded changes are applied, so trying an edit out is cheap.
 */
export class Draft {
  readonly changes: Change[] = [];
  /** True if the edit changes more than the user selected, in which case the edit's label must be shown. */
  hasSideEffects = false;
  private readonly revised: Revision;
  private readonly pending: Change[] = [];
  private view: Template | undefined;

  constructor(readonly original: Template) {
    this.revised = new Revision(original.data);
    this.view = original;
  }

  get template(): Template {
    this.view ??= readTemplate(this.revision.data, undefined, this.original.context);
    return this.view;
  }

  get(path: Path): Data | undefined {
    return this.revision.get(path);
  }

  resource(name: string): Resource {
    const resource = this.template.resources.get(name);
    if (!resource) throw new EditRefused(`There is no resource named ${name}.`);
    return resource;
  }

  set(
    path: Path,
    value: Data,
    options: Pick<SetChange, 'source' | 'comments' | 'sourcePath' | 'before'> = {},
  ): void {
    if (options.source === undefined && equal(this.get(path), value)) return;
    const firstNew = path.findIndex((_, depth) => !this.revision.has(path.slice(0, depth + 1)));
    if (firstNew !== -1) this.refuseIfComputed(path.slice(0, firstNew));
    const order: readonly string[] =
      firstNew === 0 ? SECTIONS : firstNew === 2 && path[0] === 'resources' ? RESOURCE_KEYS : [];
    const position = order.indexOf(String(path[firstNew]));
    const before = position === -1 ? undefined : order.slice(position + 1);
    this.record({ op: 'set', path, value, before, ...options });
  }

  /** Replaces the name in a reference. This is faster than `set`, because it does not read the data. */
  replaceName(path: Path, name: string): void {
    this.record({ op: 'set', path, value: name });
  }

  append(path: Path, item: Data): void {
    this.refuseIfComputed(path);
    const list = this.get(path) ?? [];
    if (!isList(list)) throw new EditRefused(`${displayPath(path)} is not a list.`, path);
    this.set([...path, list.length], item);
  }

  remove(path: Path): void {
    if (this.get(path) === undefined) return;
    this.record({ op: 'remove', path, withComment: path.length === 2 });
  }

  /** Removes a value, and the parent collections that become empty. The first `depth` levels are always kept. */
  removeAndPrune(path: Path, depth: number): void {
    let gone = path;
    while (gone.length > depth && this.holdsOnlyOne(gone.slice(0, -1))) gone = gone.slice(0, -1);
    if (this.get(path) === undefined) return;
    this.record({
      op: 'remove',
      path: gone,
      withComment: path.length === 2 || gone.length === 2,
      emptiedBy: gone.length === 2 ? gone : path,
    });
  }

  rename(path: Path, name: string): void {
    this.record({ op: 'rename', path, name });
  }

  /** Resources and parameters share one namespace, since `Ref` can name either. */
  isTaken(section: Section, name: string): boolean {
    const { resources, parameters } = this.template;
    if (section === 'resources' || section === 'parameters')
      return resources.has(name) || parameters.has(name);
    return this.template[section].has(name);
  }

  freeName(section: Section, wanted: string, isAlsoTaken?: (name: string) => boolean): string {
    const stem = wanted.replace(/_\d+$/, '');
    let name = wanted;
    for (let number = 2; this.isTaken(section, name) || isAlsoTaken?.(name); number++)
      name = `${stem}_${number}`;
    return name;
  }

  /** Adds an entry to a section and returns its name, which is `wanted` with a number added if that is taken. */
  add(section: Section, wanted: string, body: Data): string {
    const name = this.freeName(section, wanted);
    this.set([section, name], body);
    return name;
  }

  /** The path of a property. Where the definition uses a deprecated property name, the path uses that name too. */
  propertyPath({ path, type }: ResourceDefinition, ...steps: Path): Path {
    const base = [...path, 'properties'];
    const spelt: PathSegment[] = [];
    for (const step of steps) {
      const fields = propertySchema(type, spelt)?.fields;
      spelt.push(typeof step === 'string' ? spellingIn(this.get([...base, ...spelt]), fields, step) : step);
    }
    return [...base, ...spelt];
  }

  property(definition: ResourceDefinition, ...steps: Path): Data | undefined {
    return this.get(this.propertyPath(definition, ...steps)) ?? undefined;
  }

  setProperty(definition: ResourceDefinition, name: string, value: Data): void {
    this.set(this.propertyPath(definition, name), value);
  }

  addDependency(name: string, needed: string): void {
    const { path, body } = this.resource(name);
    if (at(body, 'external_id') !== undefined)
      throw new EditRefused(`${name} has an external_id, so it cannot wait for anything.`);
    const listPath = [...path, 'depends_on'];
    const written = this.get(listPath);
    if (written === needed || (isList(written) && written.includes(needed))) return;
    if (isList(written)) this.append(listPath, needed);
    else this.set(listPath, typeof written === 'string' ? [written, needed] : needed);
  }

  /** Records side effects such as "drops fixed_ip from web", and returns the text to append to the edit's label. */
  noteSideEffects(phrases: readonly string[]): string {
    this.hasSideEffects ||= phrases.length > 0;
    return [...new Set(phrases)].map((phrase) => `, and ${phrase}`).join('');
  }

  /** Makes each value that was removed in one place and added in another keep its formatting and its comment. */
  keepSpellingOfMovedValues(): void {
    const sources = this.changes.flatMap((change) =>
      change.op === 'remove' ? [change.emptiedBy ?? change.path] : [],
    );
    for (const [index, change] of this.changes.entries()) {
      if (change.op !== 'set') continue;
      const movedFrom = sources.find((path) => equal(at(this.original.data, ...path), change.value));
      if (movedFrom) this.changes[index] = { ...change, sourcePath: movedFrom, takesComment: true };
    }
  }

  /**
   * Replaces the recorded changes with their net effect on each resource, so that a value that was removed and added
   * again keeps its position and its comment.
   */
  condense(): void {
    const existed = (name: PathSegment | undefined): boolean => this.original.resources.has(String(name));
    const isInside = ({ path }: Change): boolean =>
      path[0] === 'resources' && path.length > 2 && existed(path[1]);
    const touched = new Set(this.changes.filter(isInside).map(({ path }) => String(path[1])));
    const net = [...touched].map(
      (name): Change => ({ op: 'set', path: ['resources', name], value: this.resource(name).body }),
    );
    this.changes.splice(
      0,
      this.changes.length,
      ...this.changes.filter((change) => !isInside(change)),
      ...net,
    );
  }

  /** Changes are applied to the data only when it is next read, so the last changes of an edit cost nothing. */
  private get revision(): Revision {
    for (const change of this.pending.splice(0)) this.revised.apply(change);
    return this.revised;
  }

  private refuseIfComputed(path: Path): void {
    const call = path.length > 2 ? asCall(this.get(path), this.original.version) : undefined;
    if (call)
      throw new EditRefused(
        `${displayPath(path)} is computed by ${call.name}, so add to it in the YAML.`,
        path,
      );
  }

  private holdsOnlyOne(path: Path): boolean {
    const collection = this.get(path);
    return collection !== undefined && !isScalar(collection) && Object.keys(collection).length === 1;
  }

  private record(change: Change): void {
    this.changes.push(change);
    this.pending.push(change);
    this.view = undefined;
  }
}

/** Formats a path for a message, without the section and `properties`: `web.networks[0].port`. */
export function displayPath(path: Path): string {
  return formatPath(
    path.length < 2
      ? path
      : path.filter((step, depth) => depth > 0 && !(depth === 2 && step === 'properties')),
  );
}
