import {
  type Budget,
  Evaluator,
  entryOf,
  type ResourcePath,
  resourceWithId,
  Secrets,
  ValidationEvaluator,
  type Value,
  type ValueMap,
} from '../evaluate';
import {
  hasWithheldValue,
  type Implementation,
  mergeEnvironments,
  NO_FILES,
  Registry,
  readEnvironment,
  type Template,
} from '../model';
import { startsWith } from '../syntax';
import { ownerOfEntry } from './entry-cache';
import { evaluationInputs, validationInputs } from './evaluation-inputs';
import type { Launch } from './launch';
import { ResourceInstance } from './resource-instance';
import { secretSourcesOf } from './secret-sources';
import { type RosterAdjustment, StackTree } from './tree';

/** Where a stack stands in its tree, and what it is passed. */
export interface Nesting {
  /** The file of its template, from which the template names other files. */
  readonly path: string;
  /** The path of the resource that holds the stack. The root's is empty. */
  readonly owner: ResourcePath;
  readonly registry: Registry;
  /** What counts towards Heat's limit on nesting. The root's is 0, and a group counts as a level. */
  readonly depth: number;
  /** The values that its caller passes. */
  readonly given: ValueMap;
  /** The same values as Heat sees them when it validates the root. */
  readonly validated: ValueMap;
}

/** A template with its values, environment and files. Everything in it is worked out when it is first asked for. */
export class Stack {
  readonly evaluator: Evaluator;
  readonly secrets: Secrets;
  /** The parameters without a value and the missing `get_file` targets that have been read so far. */
  readonly missing = { parameters: new Set<string>(), files: new Set<string>() };
  /** The resources that have called `hasSibling`. What they mean depends on the names of all the others. */
  readonly siblingSeekers = new Set<string>();
  private readonly instances = new Map<string, ResourceInstance>();
  private validationEvaluator: Evaluator | undefined;
  private creationEvaluator: Evaluator | undefined;

  constructor(
    readonly template: Template,
    readonly tree: StackTree,
    readonly nesting: Nesting,
    /** The resource or member that holds this stack. */
    readonly caller?: ResourceInstance,
  ) {
    this.secrets = new Secrets(template, secretSourcesOf(this));
    this.evaluator = new Evaluator(template, evaluationInputs(this));
  }

  static root(template: Template, launch: Launch = {}, adjustRoster?: RosterAdjustment): Stack {
    const { path = '', root = path, environments = [], parameters = {}, readFile = NO_FILES } = launch;
    const environmentFiles = environments.map((file) => readEnvironment(file, readFile));
    const environment = mergeEnvironments(environmentFiles, template, launch.clientParameters);
    const given = Object.fromEntries([
      ...(root === path ? environment.parameters : []),
      ...Object.entries(parameters),
    ]);
    const tree = new StackTree(launch, environmentFiles, environment, adjustRoster);
    const registry = new Registry(environment.registry);
    return new Stack(template, tree, { path, owner: [], registry, depth: 0, given, validated: given });
  }

  /** Makes another stack of the same tree. */
  another(template: Template, nesting: Nesting, caller: ResourceInstance | undefined): Stack {
    return new Stack(template, this.tree, nesting, caller);
  }

  /** Returns the stack that another version of its template would make in its place. */
  withTemplate(template: Template): Stack {
    return this.another(template, this.nesting, this.caller);
  }

  /** Like `withTemplate`, but the work on the result counts towards another limit than this tree's. */
  withBudget(budget: Budget, template = this.template): Stack {
    const { launch, environmentFiles, environment, adjustRoster } = this.tree;
    const tree = new StackTree(launch, environmentFiles, environment, adjustRoster, budget);
    return new Stack(template, tree, this.nesting, this.caller);
  }

  get isRoot(): boolean {
    return this.nesting.owner.length === 0;
  }

  /** The stack at the top of its tree. */
  get top(): Stack {
    return this.caller?.stack.top ?? this;
  }

  /** Gives values as Heat sees them when it validates the template, before any resource exists. */
  get validation(): Evaluator {
    this.validationEvaluator ??= new ValidationEvaluator(
      this.evaluator,
      validationInputs(this, this.nesting.validated),
    );
    return this.validationEvaluator;
  }

  /** Heat validates a nested stack again, and in full, as it creates it. What its caller passes is real by then. */
  get validationAtCreation(): Evaluator {
    this.creationEvaluator ??= new ValidationEvaluator(
      this.evaluator,
      validationInputs(this, this.nesting.given),
    );
    return this.creationEvaluator;
  }

  /** Returns one of the template's resources, even if a condition turns it off. */
  resource(name: string): ResourceInstance | undefined {
    let instance = this.instances.get(name);
    if (!instance && this.template.resources.has(name)) {
      const owner = ownerOfEntry(this, 'resources', name);
      instance = owner === this ? ResourceInstance.ofTemplate(this, name) : owner.resource(name);
      if (instance) this.instances.set(name, instance);
    }
    return instance;
  }

  /** Returns all the template's resources, also those that a condition turns off. */
  resources(): ResourceInstance[] {
    return [...this.template.resources.keys()]
      .map((name) => this.resource(name))
      .filter((each) => each !== undefined);
  }

  /** Returns the resource or member at a path from the root, wherever in the tree it is. */
  find(path: ResourcePath): ResourceInstance | undefined {
    const { owner } = this.nesting;
    if (path.length <= owner.length || !startsWith(path, owner)) return this.caller?.stack.find(path);
    return this.descendant(owner.length === 0 ? path : path.slice(owner.length));
  }

  /** Returns the resource or member at a path that starts at this stack. */
  descendant(path: ResourcePath): ResourceInstance | undefined {
    let found = this.resource(path[0] ?? '');
    for (let depth = 1; depth < path.length; depth++) found = found?.child(path[depth] ?? '');
    return found;
  }

  /** Returns the name of the resource of this template whose ID a value is. */
  nameWithId(value: Value | undefined): string | undefined {
    const path = this.pathWithId(value);
    return path?.length === 1 ? path[0] : undefined;
  }

  /** Returns the path, from this stack down, of the resource whose ID a value is. Undefined for one outside this stack. */
  pathWithId(value: Value | undefined): ResourcePath | undefined {
    const [path, { owner }] = [resourceWithId(value), this.nesting];
    return path && path.length > owner.length && startsWith(path, owner)
      ? path.slice(owner.length)
      : undefined;
  }

  /** Returns the value that a parameter is given by the caller, the launch or `parameter_defaults`. */
  given(name: string, passed: ValueMap = this.nesting.given): Value | undefined {
    return entryOf(passed, name) ?? this.tree.environment.defaults.get(name);
  }

  /** Returns what `get_file` gives for a file, or undefined if it is missing. */
  contentOf(file: string): string | undefined {
    this.tree.readers.add(file, this);
    return this.tree.contentOf(file);
  }

  /** Whether a parameter has a running stack's hidden value, which is unknown whatever the files say. */
  isWithheld(name: string): boolean {
    const { withheld, parameters = {} } = this.tree.launch;
    if (!withheld) return false;
    return hasWithheldValue(name, withheld, {
      isRoot: this.isRoot,
      isTyped: Object.hasOwn(parameters, name),
      isSet: this.given(name) !== undefined,
    });
  }

  /** Returns what a resource's type stands for, or undefined if it has no type. */
  implementationOf(resource: string): Implementation | undefined {
    const type = this.template.resources.get(resource)?.type;
    return type ? this.nesting.registry.resolve(type, resource, this.nesting.path) : undefined;
  }

  /** Whether a name that a resource gives as plain text, with no `get_resource`, is that of another resource. */
  hasSibling(resource: string, name: string): boolean {
    this.siblingSeekers.add(resource);
    return this.template.resources.has(name);
  }

  /** Works out the conditions in the order of the text. Those in a cycle would otherwise depend on who asks first. */
  settleConditions(): [name: string, real: boolean | undefined, validated: boolean | undefined][] {
    const { template, evaluator, validation } = this;
    return Array.from(template.conditions.keys(), (name) => [
      name,
      evaluator.condition(name),
      validation.condition(name),
    ]);
  }
}
