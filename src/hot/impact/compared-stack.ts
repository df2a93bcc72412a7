import { MASK, type Value } from '../evaluate';
import { groupBy, type Template } from '../model';
import { explicitDependencies, type Stack, withDependencies } from '../stack';
import { at } from '../syntax';
import { ComparedResource } from './compared-resource';
import { renamedParameters } from './renames';
import type { UpdateSide } from './side';

/** A stack of the resolved model on one side of the update, paired with the stack that it updates. */
export class ComparedStack {
  readonly kind = 'stack';
  readonly template: Template;
  readonly file: string;
  /** The old names of its renamed parameters. */
  readonly renames: ReadonlyMap<string, string>;
  /** For each resource that may be created, those that it refers to. */
  readonly needs: ReadonlyMap<string, ReadonlyMap<string, unknown>>;
  private readonly made = new Map<string, ComparedResource>();
  private users: ReadonlyMap<string, readonly { readonly user: string }[]> | undefined;

  constructor(
    readonly side: UpdateSide,
    readonly stack: Stack,
    readonly owner: ComparedResource | undefined,
    readonly previous: ComparedStack | undefined,
  ) {
    this.template = stack.template;
    this.file = stack.nesting.path;
    this.renames = previous ? renamedParameters(previous.stack, stack) : new Map();
    this.needs = explicitDependencies(stack);
  }

  get names(): string[] {
    return [...this.needs.keys()];
  }

  /** Undefined if there is none, or its condition is false. */
  resource(name: string): ComparedResource | undefined {
    const instance = this.made.has(name) || !this.needs.has(name) ? undefined : this.stack.resource(name);
    if (instance) this.made.set(name, new ComparedResource(this, instance));
    return this.made.get(name);
  }

  /** Returns its resources, each after those that it needs. */
  inOrder(): ComparedResource[] {
    return withDependencies(this.stack, this.names).flatMap((name) => this.resource(name) ?? []);
  }

  /** Returns the resources that name a resource, and those that it names. */
  neighboursOf(name: string): ComparedResource[] {
    this.users ??= groupBy(
      [...this.needs].flatMap(([user, needed]) => Array.from(needed.keys(), (need) => ({ user, need }))),
      ({ need }) => need,
    );
    const names = [
      ...(this.needs.get(name)?.keys() ?? []),
      ...(this.users.get(name) ?? []).map(({ user }) => user),
    ];
    return names.flatMap((other) => this.resource(other) ?? []);
  }

  parameter(name: string): Value {
    return this.stack.evaluator.resolveParameter(name);
  }

  hasValue(name: string): boolean {
    const value = this.stack.given(name) ?? at(this.template.parameters.get(name), 'default') ?? null;
    return value !== null && !this.stack.isWithheld(name);
  }

  /** Returns a name that its template writes, or the mask if that is a file outside the project. */
  quote(name: string): string {
    return this.stack.secrets.isOutside ? MASK : name;
  }
}
