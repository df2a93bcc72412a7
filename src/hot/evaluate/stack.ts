import { type FileForms, sentText } from '../files';
import { inMegabytes, LIMITS } from '../limits';
import {
  type Environment,
  type EnvironmentFile,
  type FileReader,
  hasWithheldValue,
  type Implementation,
  mergeEnvironments,
  NO_FILES,
  type Reading,
  Registry,
  readEnvironment,
  readOther,
  resolveFile,
  type Template,
  templateDataIn,
  type WithheldValues,
  withFileUrls,
} from '../model';
import type { DataMap } from '../syntax';
import type { CloudFacts } from './cloud-facts';
import { Evaluator } from './evaluator';
import { Budget } from './limits';
import { pythonJson } from './python';
import { Rehearsal } from './rehearsal';
import { secretSourcesOf } from './secret-sources';
import { Secrets } from './secrets';
import { entryOf, Unknown, type Value, type ValueMap } from './value';

/** What `openstack stack create` is given beside the template. */
export interface Launch {
  /** The template's own path, from which it names other files. */
  readonly path?: string | undefined;
  /** The template that the environments are for, if it may be another. Their `parameters` reach no other. */
  readonly root?: string | undefined;
  /** Values on trial in the page. They win over everything else. */
  readonly parameters?: DataMap | undefined;
  /** As the client's `-P` gives them. They win over `parameter_defaults`, but lose to an environment's `parameters`. */
  readonly clientParameters?: DataMap | undefined;
  /** Paths of environment files, in order. */
  readonly environments?: readonly string[] | undefined;
  readonly readFile?: FileReader | undefined;
  /** How files are saved whose bytes differ from what `readFile` gives. `get_file` yields the bytes. */
  readonly forms?: FileForms | undefined;
  /** The hidden values of the running stack that this launch stands for, or updates. */
  readonly withheld?: WithheldValues | undefined;
  /** Whether a path that `readFile` takes leads out of the project. Such a file's content is as secret as a hidden value. */
  readonly isOutside?: ((path: string) => boolean) | undefined;
  /** Take preprocessors' directives as Heat would, as plain data, rather than as unknown. */
  readonly literal?: boolean | undefined;
  /** An ISO date. Without it, nothing is found to have expired. */
  readonly today?: string | undefined;
  /** Without it, no name or type is found to be lacking. */
  readonly cloud?: CloudFacts | undefined;
}

/** Heat's default `max_nested_stack_depth`. */
export const MAX_STACK_DEPTH = 5;

const NO_ROOM: Reading = {
  status: 'broken',
  damage: 'limit',
  message: `With this, the nested templates are past the limit of ${inMegabytes(LIMITS.nestedBytes)}.`,
  range: { start: 0, end: 0 },
};

/** What all the stacks of one tree share. */
export interface Tree {
  readonly launch: Launch;
  readonly environmentFiles: readonly EnvironmentFile[];
  readonly environment: Environment;
  readonly budget: Budget;
  /** The paths of the nested templates and `get_file` targets that have been read so far. */
  readonly filesRead: Set<string>;
}

/** Where a stack stands in its tree. */
export interface Nesting {
  readonly path: string;
  readonly registry: Registry;
  /** The root's is 0, and a group counts as a level. */
  readonly depth: number;
  /** The values that its caller passes. */
  readonly given: ValueMap;
  /** The same, as Heat's checks see them. */
  readonly rehearsed: ValueMap;
  /** The names in `given` whose values are made from a secret. */
  readonly secrets?: readonly string[] | undefined;
  /** The entries of `parameter_defaults` that are secrets to the stacks above it. */
  readonly secretDefaults?: readonly string[] | undefined;
}

/** A template together with its values, environment and files. */
export class Stack {
  readonly evaluator: Evaluator;
  readonly rehearsal: Evaluator;
  readonly secrets: Secrets;
  /** The resources that have called `hasSibling`. What they mean depends on the names of all the others. */
  readonly siblingSeekers = new Set<string>();

  constructor(
    readonly template: Template,
    readonly tree: Tree,
    readonly nesting: Nesting,
  ) {
    this.secrets = new Secrets(template, secretSourcesOf(this));
    const inputs = (values: ValueMap) => ({
      given: (name: string) =>
        this.isWithheld(name)
          ? new Unknown()
          : (entryOf(values, name) ?? tree.environment.defaults.get(name)),
      file: (written: string) => this.fileContent(written),
      budget: tree.budget,
      secrets: this.secrets,
      literal: tree.launch.literal,
    });
    this.evaluator = new Evaluator(template, inputs(nesting.given));
    this.rehearsal = new Rehearsal(this.evaluator, inputs(nesting.rehearsed), (name) => this.standInId(name));
  }

  static root(template: Template, launch: Launch = {}): Stack {
    const { path = '', root = path, environments = [], parameters = {}, readFile = NO_FILES } = launch;
    const environmentFiles = environments.map((file) => readEnvironment(file, readFile));
    const environment = mergeEnvironments(environmentFiles, template, launch.clientParameters);
    const given = Object.fromEntries([
      ...(root === path ? environment.parameters : []),
      ...Object.entries(parameters),
    ]);
    const tree = {
      launch,
      environmentFiles,
      environment,
      budget: new Budget(),
      filesRead: new Set<string>(),
    };
    const registry = new Registry(environment.registry);
    return new Stack(template, tree, { path, registry, depth: 0, given, rehearsed: given });
  }

  /** A resource's nested stack when it is passed nothing; undefined if that would be nested too deeply. */
  withoutValues(
    template: Template,
    resource: string,
    nested: Implementation & { kind: 'template' },
  ): Stack | undefined {
    const { registry, depth } = this.nesting;
    if (depth >= MAX_STACK_DEPTH) return undefined;
    const place = {
      path: nested.file,
      registry: registry.inside(resource, nested.mapping),
      depth: depth + 1,
    };
    return new Stack(template, this.tree, { ...place, given: {}, rehearsed: {} });
  }

  /** Whether a file of the tree lies outside the project, which makes its content a secret. */
  isOutside(file: string): boolean {
    return file !== '' && this.tree.launch.isOutside?.(file) === true;
  }

  /** Whether a parameter has a running stack's hidden value, which is unknown whatever the files say. */
  isWithheld(name: string): boolean {
    const { launch, environment } = this.tree;
    if (!launch.withheld) return false;
    return hasWithheldValue(name, launch.withheld, {
      isRoot: this.nesting.depth === 0,
      isTyped: Object.hasOwn(launch.parameters ?? {}, name),
      isSet: (entryOf(this.nesting.given, name) ?? environment.defaults.get(name)) !== undefined,
    });
  }

  /** What a resource's type stands for; undefined if it has none. */
  implementationOf(resource: string): Implementation | undefined {
    const type = this.template.resources.get(resource)?.type;
    return type ? this.nesting.registry.resolve(type, resource, this.nesting.path) : undefined;
  }

  /** Whether a name that a resource gives as plain text, with no `get_resource`, is that of another resource. */
  hasSibling(resource: string, name: string): boolean {
    this.siblingSeekers.add(resource);
    return this.template.resources.has(name);
  }

  /** Works out the conditions in the order of the text. Those in a cycle would otherwise hang on who asks first. */
  settleConditions(): [name: string, real: boolean | undefined, rehearsed: boolean | undefined][] {
    const { template, evaluator, rehearsal } = this;
    return Array.from(template.conditions.keys(), (name) => [
      name,
      evaluator.condition(name),
      rehearsal.condition(name),
    ]);
  }

  /** The text of a file of the tree, if the launch has it. */
  textOf(file: string): string | undefined {
    const text = this.tree.launch.readFile?.(file);
    if (text !== undefined) this.tree.filesRead.add(file);
    return text;
  }

  /** What a nested template's file holds; undefined if it is absent. */
  readingOf(file: string): Reading | undefined {
    const text = this.textOf(file);
    if (text === undefined) return undefined;
    return this.tree.budget.admits(file, text.length) ? readOther(text, file) : NO_ROOM;
  }

  protected fileContent(written: string): string | undefined {
    const file = resolveFile(this.nesting.path, written);
    const text = this.textOf(file);
    if (text === undefined) return undefined;
    const content = sentText(file, text, this.tree.launch.forms);
    const data = templateDataIn(content);
    // The client sends a file that is itself a template as JSON.
    return data === undefined ? content : pythonJson(withFileUrls(data, file), 'as written');
  }

  private standInId(resource: string): Value {
    const implementation = this.implementationOf(resource);
    return implementation?.kind === 'builtin' && implementation.schema.lateId ? null : resource;
  }
}
