/** Finds where the values that `get_resource` and `get_attr` give are written, in whichever file. */
import { isValueList, type Value } from '../evaluate';
import { asCall } from '../model';
import type { Data, Path, PathSegment } from '../syntax';
import { type AttributeRoute, routeToAttribute, routeToId } from './attribute-routes';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';

/** A place in the template of one stack. */
export interface StackLocation {
  readonly stack: Stack;
  readonly path: Path;
}

/** Returns where a `get_resource` or `get_attr` takes its value from. Other data, and what the cloud decides, has none. */
export function sourcesOfCall(stack: Stack, data: Data): StackLocation[] {
  const { template, evaluator } = stack;
  const call = asCall(data, template.version);
  if (!call || !['get_attr', 'get_resource', 'Ref'].includes(call.name)) return [];
  const args = evaluator.resolve(call.args);
  const [name, ...path] = isValueList(args) ? args : [args ?? null];
  const resource = typeof name === 'string' ? stack.resource(name) : undefined;
  if (!resource) return [];
  return sourcesOf(
    resource,
    call.name === 'get_attr' ? routeToAttribute(resource, path) : routeToId(resource),
  );
}

function sourcesOf(resource: ResourceInstance, route: AttributeRoute): StackLocation[] {
  const { stack } = resource;
  const property = (steps: Path): StackLocation => ({ stack, path: resource.sourceOf('properties', steps) });
  switch (route.via) {
    case 'cloud':
      return [];
    case 'external-id':
      return [{ stack, path: resource.sourceOf('self', ['external_id']) }];
    case 'property':
      return [property([route.property, ...knownSteps(route.rest)])];
    case 'output':
      return [outputSource(route.stack, route.output, route.rest)];
    case 'all-outputs':
      return Array.from(route.stack.template.outputs.keys(), (name) => outputSource(route.stack, name, []));
    case 'inner':
      return sourcesAsked(route.inner, route.asked);
    case 'members': {
      const { members, gathering } = route;
      const samples = members.isUniform ? [members.typical() ?? []].flat() : members.samples;
      return [
        ...resource.sizingProperties.map((name) => property([name])),
        ...samples.flatMap((member) => sourcesAsked(member, gathering.asked)),
      ];
    }
  }
}

function sourcesAsked(resource: ResourceInstance, path: readonly Value[]): StackLocation[] {
  return sourcesOf(resource, path.length === 0 ? routeToId(resource) : routeToAttribute(resource, path));
}

function outputSource(stack: Stack, output: string, rest: readonly Value[]): StackLocation {
  return { stack, path: stack.evaluator.sourceOf(['outputs', output], ['value', ...knownSteps(rest)]) };
}

function knownSteps(path: readonly Value[]): PathSegment[] {
  const steps: PathSegment[] = [];
  for (const step of path) {
    if (typeof step !== 'string' && (typeof step !== 'number' || step < 0)) break;
    steps.push(step);
  }
  return steps;
}
