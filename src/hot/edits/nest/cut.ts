import { siblingsNeededBy } from '../../kinds';
import {
  asCall,
  type Draft,
  dependencyChain,
  displayPath,
  EditRefused,
  hasPlaceholder,
  type Reference,
  referencesFrom,
  referencesIn,
  resourcesNeededBy,
  type Template,
} from '../../model';
import type { Stack } from '../../stack';
import { at, children, type Data, equal, isList, type Path } from '../../syntax';

/** Divides a template into the resources that move to a nested template and those that stay. */
export class Cut {
  readonly template: Template;
  /** In the order in which they are written. */
  readonly names: readonly string[];
  /** The condition that all of them have, which becomes that of the resource that replaces them. */
  readonly condition: Data | undefined;
  private readonly moved: ReadonlySet<string>;

  constructor(
    readonly stack: Stack,
    names: readonly string[],
  ) {
    this.template = stack.template;
    const missing = names.find((name) => !this.template.resources.has(name));
    if (missing !== undefined) throw new EditRefused(`There is no resource named ${missing}.`);
    if (names.length === 0) throw new EditRefused('Select the resources to move first.');
    this.moved = new Set(names);
    this.names = [...this.template.resources.keys()].filter((name) => this.moves(name));
    const [first, ...others] = this.names.map((name) => this.conditionOf(name));
    this.condition = others.every((other) => equal(other, first)) ? first : undefined;
  }

  moves(name: string | undefined): boolean {
    return name !== undefined && this.moved.has(name);
  }

  holds([section, name]: Path): boolean {
    return section === 'resources' && this.moves(String(name));
  }

  /** A resource's condition, unless it is the one that holds wherever the nested stack exists. */
  ownConditionOf(name: string): Data | undefined {
    const condition = this.conditionOf(name);
    return equal(condition, this.condition) ? undefined : condition;
  }

  /** The references that the moved resources make. */
  get referencesInside(): Reference[] {
    return this.names
      .flatMap((name) => referencesFrom(this.template, 'resources', name))
      .filter(({ path }) => this.condition === undefined || path[2] !== 'condition');
  }

  /** The references to the moved resources from the rest of the template. */
  get referencesFromOutside(): Reference[] {
    return referencesIn(this.template).filter(
      ({ to, name, path }) => to === 'resources' && this.moves(name) && !this.holds(path),
    );
  }

  private conditionOf(name: string): Data | undefined {
    return at(this.template.resources.get(name)?.body, 'condition') ?? undefined;
  }
}

/** Refuses a move that would change what the template means. `name` is the nested stack's. */
export function expectClean(cut: Cut, name: string): void {
  expectNamesKnown(cut);
  expectSiblingsTogether(cut);
  expectNoCycle(cut);
  for (const moved of cut.names) {
    const path = ['resources', moved];
    expectPortable(cut.template, at(cut.template.data, ...path), path);
    expectSameType(cut, moved, name);
  }
}

function expectNamesKnown(cut: Cut): void {
  const { template, stack } = cut;
  for (const { to, name, path, namePath } of referencesIn(template)) {
    if (name === undefined) {
      const computed = stack.evaluator.value(at(template.data, ...namePath));
      const mayMove = to === 'resources' && (typeof computed !== 'string' || cut.moves(computed));
      if (cut.holds(path) || mayMove)
        throw new EditRefused(
          `${displayPath(path)} computes the name that it refers to. Write it out first.`,
          path,
        );
    } else if (cut.holds(path) && !template[to].has(name) && !name.startsWith('OS::')) {
      throw new EditRefused(
        `${displayPath(path)} refers to ${name}, which is not there. Fix that first.`,
        path,
      );
    }
  }
}

function expectSiblingsTogether(cut: Cut): void {
  for (const resource of cut.template.resources.values()) {
    const { name, path } = resource;
    const parted = siblingsNeededBy(cut.template, resource).find(
      (sibling) => cut.moves(sibling) !== cut.moves(name),
    );
    if (parted !== undefined)
      throw new EditRefused(`${name} only finds ${parted} in its own stack. Move both, or neither.`, path);
  }
}

/** A nested stack is created in one go, so nothing can come between two of its resources. */
function expectNoCycle(cut: Cut): void {
  const needs = (name: string): string[] => resourcesNeededBy(cut.template, name);
  const outside = new Set(cut.names.flatMap(needs).filter((name) => !cut.moves(name)));
  const reached = new Set(outside);
  for (const name of reached) for (const next of needs(name)) reached.add(next);
  const last = cut.names.find((name) => reached.has(name));
  if (last === undefined) return;
  for (const next of outside) {
    const chain = dependencyChain(next, last, needs);
    const first = cut.names.find((name) => needs(name).includes(next));
    if (chain && first !== undefined) throw cycleThrough(cut, [first, ...chain]);
  }
}

export function cycleThrough(cut: Cut, chain: readonly string[], why = ''): EditRefused {
  const between = chain.filter((name) => !cut.moves(name));
  return new EditRefused(
    `That would make a cycle: ${chain.join(' → ')} leaves the nested stack and comes back.${why} Move ${between.join(' and ')} too.`,
    ['resources', between[0] ?? ''],
  );
}

function expectPortable(template: Template, data: Data | undefined, path: Path): void {
  const call = asCall(data, template.version)?.name;
  if (call === 'resource_facade' || call === 'Fn::ResourceFacade')
    throw new EditRefused(
      `${displayPath(path)} uses ${call}, which would read another resource from there.`,
      path,
    );
  if (hasPlaceholder(data))
    throw new EditRefused(
      `${displayPath(path)} has a heatit placeholder, and heatit builds no nested templates. Make it a parameter first.`,
      path,
    );
  for (const [step, child] of children(data)) expectPortable(template, child, [...path, step]);
}

function expectSameType({ stack, template }: Cut, moved: string, name: string): void {
  const type = template.resources.get(moved)?.type ?? '';
  const { registry, path } = stack.nesting;
  const [before, after] = [registry, registry.inside(name)].map((each) => {
    const found = each.resolve(type, moved, path);
    return found.kind === 'template' ? found.file : found.type;
  });
  if (before !== after)
    throw new EditRefused(
      `The resource_registry maps ${moved} to ${before} by its name, which would not reach it in a nested stack.`,
      ['resources', moved],
    );
}

/** The attribute and its path in a `get_attr`; undefined for any other reference. */
export function attributeSteps(data: Data, { via, path }: Reference): Data[] | undefined {
  const args = at(data, ...path, via);
  return via === 'get_attr' && isList(args) ? args.slice(1) : undefined;
}

/** Changes a call in place, so that it keeps its brackets or lines, and its comments. */
export function rewriteCall(draft: Draft, { path, via }: Reference, name: string, args: Data): void {
  if (via !== name) draft.rename([...path, via], name);
  draft.set([...path, name], args);
}
