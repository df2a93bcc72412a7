import type { Slot, SlotValue } from '../kinds';
import { hasPlaceholder, type Resource, referencesFrom } from '../model';
import type { Stack } from '../stack';
import { implicitNeeds } from '../stack';
import { at, samePath, startsWith } from '../syntax';
import { edgeId, type GraphEdge, type GraphNode, resourceId } from './graph';
import { allFillings } from './insides';
import { standInNode, stubNode } from './nodes';

/** One place where a resource names something. */
export interface Mention {
  /** The edge that would be drawn if this were the only mention between the two nodes. */
  readonly edge: GraphEdge;
  readonly slot?: Slot | undefined;
  /** The node to add if what it names is not a resource. */
  readonly outsider?: GraphNode | undefined;
  /** The mention is drawn only if what it names already has a node for another reason. */
  readonly incidental?: boolean;
}

type Cause = Pick<GraphEdge, 'kind' | 'active' | 'paths'>;

export function mentionsBy(stack: Stack, resource: Resource): Mention[] {
  const { template, evaluator } = stack;
  const from = resourceId(resource.name);
  const enabled = evaluator.isEnabled(resource.name);
  const fillings = allFillings(stack, resource);
  const references = referencesFrom(template, 'resources', resource.name).filter(
    ({ to }) => to === 'resources',
  );

  const toResources = references.flatMap(({ name: written, namePath, path, via, guards }): Mention[] => {
    const source = at(template.data, ...namePath);
    const name = written ?? (stack.secrets.isIn(source) ? undefined : evaluator.value(source));
    if (typeof name !== 'string' || hasPlaceholder(name)) return [];
    const slot = fillings.findLast((filling) => samePath(path, filling.path))?.slot;
    const outsider = template.resources.has(name) ? undefined : stubNode(name, path);
    const kind = via === 'depends_on' ? 'depends' : slot?.attaches && !outsider ? 'attachment' : 'reference';
    const active = enabled && evaluator.isTaken(guards) && evaluator.isEnabled(name);
    const edge = edgeFor(from, outsider?.id ?? resourceId(name), { kind, active, paths: [path] }, slot);
    return [{ edge, slot, outsider }];
  });

  const toStandIns = fillings.flatMap((filling): Mention[] => {
    const { slot, path, guards } = filling;
    if (references.some((reference) => startsWith(reference.path, path))) return [];
    const outsider = standInNode(stack, filling);
    if (!outsider) return [];
    const active = enabled && evaluator.isTaken(guards);
    const kind = slot.attaches ? 'attachment' : 'reference';
    const edge = edgeFor(from, outsider.id, { kind, active, paths: [path] }, slot);
    return [{ edge, slot, outsider, incidental: repeatsNetwork(filling, fillings) }];
  });

  return [...toStandIns, ...toResources];
}

function edgeFor(from: string, to: string, { kind, active, paths }: Cause, slot?: Slot): GraphEdge {
  const [structural, serves] = [slot !== undefined, slot?.serves === true];
  return { id: edgeId(from, to), from, to, kind, structural, serves, active, hue: undefined, paths };
}

/** Every port may wait for every subnet. More such wires than this would be unreadable, and slow to build. */
const MAX_IMPLICIT = 1000;

/** For each node's id, the names of the resources that Heat makes it wait for. */
export type ImplicitWaits = Readonly<Record<string, readonly string[]>>;

/** The waits that Heat adds. Empty if there are too many to draw; the inspector still lists them. */
export function implicitWaits(stack: Stack): ImplicitWaits {
  const waits: Record<string, readonly string[]> = {};
  let count = 0;
  for (const name of stack.template.resources.keys()) {
    const needs = implicitNeeds(stack, name, 'creation');
    count += needs.length;
    if (count > MAX_IMPLICIT) return {};
    if (needs.length > 0) waits[resourceId(name)] = needs;
  }
  return waits;
}

export function implicitMention(from: string, awaited: string): Mention {
  return { edge: edgeFor(from, resourceId(awaited), { kind: 'implicit', active: true, paths: [] }) };
}

/** A subnet that is given beside its network would only draw the same edge twice. */
function repeatsNetwork({ slot, path }: SlotValue, fillings: readonly SlotValue[]): boolean {
  return (
    slot.holds === 'subnet' &&
    fillings.some(
      (other) =>
        other.slot.holds === 'network' && !other.slot.external && startsWith(path, other.path.slice(0, -1)),
    )
  );
}
