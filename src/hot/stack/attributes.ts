/** What `get_resource` and `get_attr` give, through nested templates and groups. */
import {
  attributePart,
  attributeTerm,
  callTerm,
  forEachMember,
  idTerm,
  injectiveTerm,
  type Value,
} from '../evaluate';
import type { Gathering } from '../kinds';
import { oncePer } from '../model';
import { at } from '../syntax';
import { type AttributeRoute, routeToAttribute, routeToId } from './attribute-routes';
import { chainUnwinder } from './dependencies';
import type { Members } from './members';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';

export function idOf(resource: ResourceInstance): Value {
  const own = idTerm(resource.path);
  return guarded(resource, '', () => follow(resource, routeToId(resource))) || own;
}

/** The path starts with the attribute's name. An empty path asks for all attributes. */
export function attributeOf(resource: ResourceInstance, path: readonly Value[]): Value {
  if (resource.isInert) return null;
  const [name, ...rest] = path;
  const isNamed = typeof name === 'string';
  const settled = guarded(resource, isNamed ? name : '*', () =>
    follow(resource, routeToAttribute(resource, path)),
  );
  if (settled !== undefined) return settled;
  return attributePart(attributeTerm(resource.path, isNamed ? name : 'attributes'), isNamed ? rest : path);
}

/** Returns an output's value, which is null if its condition is false. */
export function outputOf({ template, evaluator }: Stack, name: string): Value {
  const body = template.outputs.get(name);
  const condition = evaluator.resolveCondition(at(body, 'condition') ?? true);
  if (condition === false) return null;
  const value = evaluator.resolve(at(body, 'value')) ?? null;
  return condition === true ? value : injectiveTerm('if', [condition, value, null]);
}

/** Undefined if only the cloud knows. */
function follow(resource: ResourceInstance, route: AttributeRoute): Value | undefined {
  switch (route.via) {
    case 'cloud':
      return undefined;
    case 'external-id':
      return resource.setting('external_id');
    case 'property':
      return attributePart(resource.property(route.property) ?? null, route.rest);
    case 'output':
      return attributePart(outputOf(route.stack, route.output), route.rest);
    case 'all-outputs': {
      const names = [...route.stack.template.outputs.keys()];
      return Object.fromEntries(names.map((name) => [name, outputOf(route.stack, name)]));
    }
    case 'inner':
      return withRemovals(resource.members, ask(route.inner, route.asked));
    case 'members':
      return gather(route.members, route.gathering);
  }
}

function ask(resource: ResourceInstance, path: readonly Value[]): Value {
  return path.length === 0 ? idOf(resource) : attributeOf(resource, path);
}

function gather(members: Members, { shape, asked, rest }: Gathering): Value | undefined {
  const { listed } = members;
  let gathered: Value;
  if (!listed) {
    const typical = members.typical();
    if (!typical) return undefined;
    gathered = forEachMember(members.size, ask(typical, asked), shape);
  } else if (shape === 'list') gathered = listed.map((member) => ask(member, asked));
  else {
    const byName = Object.fromEntries(listed.map((member) => [member.name, ask(member, asked)]));
    // The real keys are names that Heat makes up, so the map must not pass for known.
    gathered = members.naming === 'random' ? injectiveTerm('members', [byName], { shape }) : byName;
  }
  return attributePart(withRemovals(members, gathered), rest);
}

function withRemovals(members: Members | undefined, value: Value): Value {
  return members?.roster.mayLoseAny ? callTerm('removal_policies', [value]) : value;
}

const lookUpsOf = oncePer((_: ResourceInstance) => new Set<string>());
const evaluateDependencies = chainUnwinder((stack, name) => void stack.resource(name)?.written);

/** Gives undefined for a look-up that needs its own answer, and keeps a long chain from overflowing the call stack. */
function guarded(resource: ResourceInstance, key: string, work: () => Value | undefined): Value | undefined {
  const underWay = lookUpsOf(resource);
  if (underWay.has(key)) return undefined;
  underWay.add(key);
  try {
    evaluateDependencies(resource.stack, resource.resource);
    return work();
  } finally {
    underWay.delete(key);
  }
}
