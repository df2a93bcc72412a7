import { type Role, slotValuesOf } from '../../kinds';
import {
  type Draft,
  dependencyChain,
  type Reference,
  resourceNamedBy,
  resourcesNeededBy,
  type Template,
} from '../../model';
import { implicitNeeds } from '../../stack';
import { at, children, type Data, isList, type Path, wordOf } from '../../syntax';
import { type Cut, cycleThrough } from './cut';

/** Removes the resources that stay from the child's `depends_on` lists, and returns them for the caller's. */
export function liftWaits(cut: Cut, child: Draft): string[] {
  const lifted = cut.referencesInside.filter(({ via, name }) => via === 'depends_on' && !cut.moves(name));
  for (const path of listsOf(lifted)) {
    const left = namesAt(child, path).filter((name) => cut.moves(wordOf(name)));
    if (left.length > 0) child.set(path, left);
    else child.remove(path);
  }
  return [...new Set(lifted.flatMap(({ name }) => name ?? []))];
}

/** Whatever waited for a moved resource waits for the nested stack. */
export function redirectWaits(cut: Cut, parent: Draft, name: string): void {
  for (const path of listsOf(cut.referencesFromOutside.filter(({ via }) => via === 'depends_on'))) {
    const names = namesAt(parent, path).map((each) => (cut.moves(wordOf(each)) ? name : each));
    parent.set(path, isList(parent.get(path)) ? [...new Set(names)] : name);
  }
}

function listsOf(references: readonly Reference[]): Path[] {
  return [...new Set(references.map(({ path }) => path[1] ?? ''))].map((owner) => [
    'resources',
    owner,
    'depends_on',
  ]);
}

function namesAt(draft: Draft, path: Path): Data[] {
  const written = draft.get(path) ?? null;
  return isList(written) ? [...written] : [written];
}

/**
 * Heat adds some waits by itself, such as a port's for its subnet, but only within one stack. Those that
 * cross the cut are written out. Returns them, as pairs of the waiting and the awaited.
 */
export function keepImplicitWaits(cut: Cut, parent: Draft, name: string): [string, string][] {
  const { template, stack } = cut;
  const now = (resource: string): string => (cut.moves(resource) ? name : resource);
  const needs = (resource: string): string[] => resourcesNeededBy(parent.template, resource);
  const written: [string, string][] = [];
  for (const [waiting, { body }] of template.resources) {
    if (at(body, 'external_id') !== undefined) continue;
    for (const awaited of latestFirst(template, implicitNeeds(stack, waiting, 'validation'))) {
      if (cut.moves(waiting) === cut.moves(awaited) || !areRelated(template, waiting, awaited)) continue;
      if (dependencyChain(now(waiting), now(awaited), needs)) continue;
      const back = dependencyChain(now(awaited), now(waiting), needs);
      if (back) {
        const chain = cut.moves(waiting) ? [waiting, ...back] : [...back, awaited];
        throw cycleThrough(
          cut,
          chain.map((each, index) => (each === name ? movedBeside(cut, chain, index) : each)),
          ` Heat makes ${waiting} wait for ${awaited} by itself.`,
        );
      }
      parent.addDependency(now(waiting), now(awaited));
      written.push([now(waiting), now(awaited)]);
    }
  }
  return written;
}

/** Waiting for what comes last often makes the other waits needless. */
function latestFirst(template: Template, names: readonly string[]): string[] {
  const needs = (name: string): string[] => resourcesNeededBy(template, name);
  const isNeeded = (name: string): boolean => names.some((other) => needs(other).includes(name));
  return [...names.filter((name) => !isNeeded(name)), ...names.filter(isNeeded)];
}

/** The moved resource that the nested stack stands for at one end of a chain. */
function movedBeside({ template, names }: Cut, chain: readonly string[], index: number): string {
  const links = (from = '', to = ''): boolean => resourcesNeededBy(template, from).includes(to);
  const found = names.find((name) => (index === 0 ? links(name, chain[1]) : links(chain[index - 1], name)));
  return found ?? chain[index] ?? '';
}

const NETWORK_ROLES: readonly Role[] = ['network', 'subnet', 'port', 'router'];

/** Heat cannot tell new networks apart, and so also waits for what has nothing to do with a resource. */
function areRelated(template: Template, a: string, b: string): boolean {
  const plumbing = connectedTo(template, a);
  return [...connectedTo(template, b)].some((thing) => plumbing.has(thing));
}

/** A resource, and all that it is plugged into, directly or not. Values from outside count by their JSON. */
function connectedTo(template: Template, name: string): Set<string> {
  const things = new Set([name]);
  for (const thing of things) {
    const resource = template.resources.get(thing);
    for (const { slot, value } of resource ? slotValuesOf(template, resource) : []) {
      if (NETWORK_ROLES.includes(slot.holds)) things.add(resourceNamedBy(template, value) ?? keyOf(value));
    }
  }
  return things;
}

function keyOf(value: Data): string {
  const parts = children(value).map(([step, child]) => `${step}:${keyOf(child)}`);
  return `/${parts.length > 0 ? parts.join() : wordOf(value)}`;
}
