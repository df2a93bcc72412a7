import { ENVIRONMENT_SECTIONS, readCachedFile, readEnvironment } from '../../hot/model';
import { type Files, guessRole, isMeantAsTemplate, linksFrom, reachedFrom } from '../../hot/project';
import { at, children, type Data, isMap } from '../../hot/syntax';

/** Which files of a folder are templates, roots and environments, and which of those go together. */
export class FolderIndex {
  readonly templates: readonly string[];
  /** The templates that stacks are launched from, as far as the files tell. */
  readonly roots: readonly string[];
  readonly environments: readonly string[];
  /** The files that a template or an environment refers to. */
  readonly namedFiles: ReadonlySet<string>;
  private readonly environmentData = new Map<string, Data | undefined>();

  constructor(readonly files: Files) {
    this.templates = [...files].filter(([, text]) => isMeantAsTemplate(text)).map(([path]) => path);
    this.environments = [...files.keys()].filter((path) => this.isEnvironment(path));
    this.namedFiles = this.findNamedFiles();
    this.roots = this.findRoots();
  }

  /** Whether Heat would take these names under an environment's `parameters` for a root. */
  declaresAll(root: string, names: readonly string[]): boolean {
    const declared = this.parametersOf(root);
    return names.every((name) => declared.includes(name));
  }

  /** The keys of one section of an environment. */
  namesIn(environment: string, section: (typeof ENVIRONMENT_SECTIONS)[number]): string[] {
    return keysOf(at(this.dataOf(environment), section));
  }

  /** Whether an environment sets a parameter or maps a type that a root's templates use. */
  concerns(environment: string, root: string): boolean {
    if (this.namesIn(environment, 'parameters').length > 0) return true;
    const registries = this.environments.filter((other) => this.mapsTypeIn(other, [root]));
    const used = [...this.filesReachedFrom([root, ...registries])].filter((path) =>
      this.templates.includes(path),
    );
    const declared = new Set(used.flatMap((path) => this.parametersOf(path)));
    return (
      this.namesIn(environment, 'parameter_defaults').some((name) => declared.has(name)) ||
      this.mapsTypeIn(environment, used)
    );
  }

  /** This searches the templates' text, so a type that is only mentioned in a comment counts too. */
  private mapsTypeIn(environment: string, templates: readonly string[]): boolean {
    const texts = [...this.filesReachedFrom(templates)].map((path) => this.files.get(path) ?? '');
    return this.namesIn(environment, 'resource_registry').some((type) =>
      texts.some((text) => text.includes(type.replace(/\*$/, ''))),
    );
  }

  private findNamedFiles(): Set<string> {
    const project = { files: this.files, root: '', environments: this.environments };
    return new Set(
      [...this.templates, ...this.environments].flatMap((path) =>
        linksFrom(project, path).flatMap(({ target }) => (target === path ? [] : target)),
      ),
    );
  }

  private findRoots(): string[] {
    const unnamed = this.templates.filter((path) => !this.namedFiles.has(path));
    // Templates that only name each other would otherwise be left out.
    const reached = this.filesReachedFrom([...unnamed, ...this.environments]);
    return [...unnamed, ...this.templates.filter((path) => !reached.has(path))];
  }

  private filesReachedFrom(starts: readonly string[]): Set<string> {
    return new Set(
      reachedFrom({ files: this.files, root: '', environments: this.environments }, starts).keys(),
    );
  }

  /** Other tools' files have `parameters` too, but mostly beside keys that Heat does not know. */
  private isEnvironment(path: string): boolean {
    if (this.templates.includes(path) || guessRole(path, this.files.get(path) ?? '') !== 'environment')
      return false;
    const data = this.dataOf(path);
    const sections: readonly string[] = ENVIRONMENT_SECTIONS;
    return (
      keysOf(data).every((key) => sections.includes(key)) ||
      ['parameter_defaults', 'resource_registry'].some((key) => isMap(at(data, key)))
    );
  }

  private dataOf(environment: string): Data | undefined {
    if (!this.environmentData.has(environment))
      this.environmentData.set(
        environment,
        readEnvironment(environment, (path) => this.files.get(path)).data,
      );
    return this.environmentData.get(environment);
  }

  private parametersOf(template: string): string[] {
    const reading = readCachedFile(this.files.get(template) ?? '');
    return reading.status === 'template' ? [...reading.template.parameters.keys()] : [];
  }
}

function keysOf(data: Data | undefined): string[] {
  return isMap(data) ? children(data).map(([key]) => String(key)) : [];
}
