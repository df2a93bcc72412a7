/** Which values must not be shown. Whatever prints or draws a value asks here first. */
import { asCall, groupBy, type Template } from '../model';
import { at, children, type Data, isList, isScalar, nodeAt, type Path, startsWith, visit } from '../syntax';
import { isHidden } from './parameters';
import { pythonText } from './python';

/** What stands for a secret in messages and in the command's output. Heat shows the same. */
export const MASK = '******';

/** What makes values secret beside the template's own `hidden: true`. */
export interface SecretSources {
  /** The template itself is a file outside the project, so all of it is secret. */
  readonly isOutside: boolean;
  /** The parameters that are given a secret, or are handed straight to a nested template's hidden parameter. */
  parameters(): Iterable<string>;
  /** Where resources write values for the hidden parameters of their nested templates. */
  passedPaths(): readonly Path[];
  /** Whether a `get_file` target, as it is written, is outside the project. */
  isOutsideFile(written: string): boolean;
  /** Whether a `get_attr` or `get_resource` gives a value that is made from a secret. */
  isSecretLookUp(call: Data): boolean;
}

interface Seeds {
  readonly parameters: ReadonlySet<string>;
  readonly written: readonly Path[];
  /** Secrets that an anchor lets the template repeat elsewhere. */
  readonly aliased: ReadonlySet<Data>;
}

/** The secrets of one template: its hidden values, the content of files outside the project, and all that is built from them. */
export class Secrets {
  private found: Seeds | undefined;
  private byEntry: ReadonlyMap<string, readonly Path[]> | undefined;
  private readonly answers = new Map<Data, boolean>();

  constructor(
    private readonly template: Template,
    private readonly sources: SecretSources,
  ) {}

  /** Whether the whole template is secret, its names included. */
  get isOutside(): boolean {
    return this.sources.isOutside;
  }

  /** Equal for two versions of a template if the same data is secret in both. */
  get signature(): unknown {
    return [[...this.seeds.parameters], [...this.seeds.aliased]];
  }

  /** The paths at which secrets are written out: defaults, and what is passed to hidden parameters. */
  get written(): readonly Path[] {
    return this.seeds.written;
  }

  hasParameter(name: string): boolean {
    if (this.isOutside || this.seeds.parameters.has(name)) return true;
    return this.isAliased(at(this.template.parameters.get(name), 'default'));
  }

  /** Whether data is a secret that an alias repeats elsewhere in the template. */
  isAliased(data: Data | undefined): boolean {
    return data !== undefined && this.seeds.aliased.has(data);
  }

  /** Whether any part of what some data of the template comes to is made from a secret. */
  isIn(data: Data | undefined): boolean {
    if (data === undefined) return false;
    if (this.isOutside || this.isAliased(data)) return true;
    if (isScalar(data)) return false;
    let answer = this.answers.get(data);
    if (answer === undefined) {
      // Set first, so that resources which read each other's attributes come to an end.
      this.answers.set(data, false);
      answer = this.isRead(data) || children(data).some(([, child]) => this.isIn(child));
      this.answers.set(data, answer);
    }
    return answer;
  }

  /** As `isIn`, for the data at a path. A literal can be a secret too, by where it stands. */
  isAt(path: Path): boolean {
    return (
      this.isIn(at(this.template.data, ...path)) ||
      this.writtenNear(path).some((place) => startsWith(path, place) || startsWith(place, path))
    );
  }

  /** Whether a path leads to a secret that is written out, or into one. */
  isWrittenAt(path: Path): boolean {
    return this.isOutside || this.writtenNear(path).some((place) => startsWith(path, place));
  }

  /** For a message: text that comes from the value at a path, or the mask if it may be part of a secret. */
  quote(text: string, path: Path): string {
    if (!this.isAt(path)) return text;
    // Beside a secret, a call also holds keys and literals that anyone can read in the template.
    const holdsWritten = this.writtenNear(path).some(
      (each) => startsWith(path, each) || startsWith(each, path),
    );
    return !holdsWritten && this.spells(at(this.template.data, ...path), text) ? text : MASK;
  }

  private spells(data: Data | undefined, text: string): boolean {
    if (data === undefined || this.isOutside || this.isAliased(data)) return false;
    if (isScalar(data)) return pythonText(data) === text;
    return children(data).some(([key, child]) => (!isList(data) && key === text) || this.spells(child, text));
  }

  /** Whether data is itself a call that reads a secret. A parameter whose name is computed may be any. */
  private isRead(data: Data): boolean {
    const call = asCall(data, this.template.version);
    if (call?.name === 'get_file')
      return typeof call.args === 'string' && this.sources.isOutsideFile(call.args);
    if (call && this.sources.isSecretLookUp(data)) return true;
    if (call?.name !== 'get_param' && call?.name !== 'Ref') return false;
    const name = isList(call.args) ? call.args[0] : call.args;
    return typeof name === 'string' ? this.hasParameter(name) : this.seeds.parameters.size > 0;
  }

  /** The written secrets of the parameter or resource that a path leads into. */
  private writtenNear(path: Path): readonly Path[] {
    if (path.length < 2) return this.written;
    this.byEntry ??= groupBy(this.written, entryKey);
    return this.byEntry.get(entryKey(path)) ?? [];
  }

  private get seeds(): Seeds {
    if (!this.found) {
      // Finding the seeds may evaluate a member's type, which may in turn ask whether a parameter is secret.
      this.found = { parameters: new Set(hiddenParameters(this.template)), written: [], aliased: new Set() };
      this.found = findSeeds(this.template, this.sources);
      this.answers.clear();
    }
    return this.found;
  }
}

function entryKey([section, name]: Path): string {
  return `${section} ${name}`;
}

function findSeeds(template: Template, sources: SecretSources): Seeds {
  const parameters = new Set([...hiddenParameters(template), ...sources.parameters()]);
  const defaults = Array.from(parameters, (name) => ['parameters', name, 'default']);
  const written = [...defaults, ...sources.passedPaths()];
  const aliased = new Set<Data>();
  for (const path of written) {
    const node = template.root && nodeAt(template.root, path);
    if (!node) continue;
    visit(node, ({ kind, anchor, data }) => {
      if ((kind === 'alias' || anchor !== undefined) && data !== null) aliased.add(data);
    });
  }
  return { parameters, written, aliased };
}

export function hiddenParameters(template: Template): string[] {
  return [...template.parameters].flatMap(([name, definition]) => (isHidden(definition) ? name : []));
}
