/** Whether packets find their way between two subnets, and back. */
import { groupBy, oncePer } from '../model';
import {
  type Address,
  doubtIn,
  knownValue,
  type NetworkModel,
  type Route,
  type Router,
  type RouterInterface,
  type Source,
  type Subnet,
  thingNamedBy,
} from '../network';
import { labelOf, type Peer } from './devices';
import { matchPrefix, spanOfAddress } from './remotes';
import { allOf, best, doubtAboutPart, oneOf, type Step, type Verdict } from './verdict';

export interface RouterLink {
  readonly router: Router;
  readonly link: RouterInterface;
}

const linksBySubnet = oncePer(({ routers }: NetworkModel) =>
  groupBy(
    [...routers.values()].flatMap((router) => router.interfaces.items.map((link) => ({ router, link }))),
    ({ link }) => knownValue(link.subnet),
  ),
);

export function routersOn(model: NetworkModel, subnet: Subnet): readonly RouterLink[] {
  return linksBySubnet(model).get(subnet.key) ?? [];
}

/** Returns why a subnet that the stack creates may be on a router that the model does not show. */
export const unseenRouters = oncePer(({ routers, gaps }: NetworkModel): string | undefined => {
  const doubts = [...routers.values()].flatMap(({ interfaces: { items, more } }) => [
    more,
    ...items.map(({ subnet }) => doubtIn(subnet)),
  ]);
  const gap = gaps.find(({ cause }) => cause !== 'opaque' && cause !== 'unknown-count');
  return doubts.find((doubt) => doubt && doubt.cause !== 'outside')?.text ?? gap?.text.replace(/\.$/, '');
});

/** A subnet that the cloud has described may also be one that the stack routes under a name that is not known. */
export function mayHaveOtherRouters(model: NetworkModel, { isOutside, hasUnseenRouters }: Subnet): boolean {
  return hasUnseenRouters || (isOutside && routesUnseenSubnet(model));
}

const routesUnseenSubnet = oncePer((model: NetworkModel) =>
  [...model.subnets.values()].some((subnet) => subnet.isUnseen && routersOn(model, subnet).length > 0),
);

/** `place` is where the step is shown if nothing else has a part in it. */
export function pathBetween(model: NetworkModel, from: Peer, to: Peer, place: Source): Step {
  const [subnet] = from.subnets;
  if (subnet && from.subnets.length === 1 && to.subnets.length === 1 && subnet === to.subnets[0])
    return { verdict: 'yes', text: `Both are on the subnet ${labelOf(subnet)}.`, source: subnet.source };
  const shared = from.network === to.network ? model.networks.get(from.network ?? '') : undefined;
  if (shared?.isUnseen)
    return { verdict: 'yes', text: `Both are on the network ${labelOf(shared)}.`, source: shared.source };
  const [there, back] = [oneWay(model, from, to, place), oneWay(model, to, from, place)];
  const verdict = allOf([there.verdict, back.verdict]);
  if (shared && verdict !== 'yes') {
    const text = `Both are on ${labelOf(shared)}, but perhaps not on one subnet. It then depends on the routes that DHCP gives them.`;
    return { verdict: 'unknown', text, source: shared.source };
  }
  return there.verdict === verdict ? there : { ...back, text: `Replies need a way back. ${back.text}` };
}

function oneWay(model: NetworkModel, from: Peer, to: Peer, place: Source): Step {
  const steps = from.subnets.map((subnet) => fromSubnet(model, subnet, to));
  const verdict = oneOf(steps.map((step) => step.verdict));
  const text = `It is not known which subnet ${from.label} is on, or which router that has.`;
  return steps.find((step) => step.verdict === verdict) ?? { verdict: 'unknown', text, source: place };
}

function fromSubnet(model: NetworkModel, subnet: Subnet, to: Peer): Step {
  const name = labelOf(subnet);
  const steps = routersOn(model, subnet).map(({ router, link }): Step => {
    const step = fromRouter(model, router, to, []);
    const doubt = doubtAboutPart(link, subnet)?.text ?? whyNotNextHop(model, subnet, { router, link }, to);
    if (step.verdict === 'yes' && doubt !== undefined)
      return {
        verdict: 'unknown',
        text: `${labelOf(router)} may route ${name} there, but ${doubt}.`,
        source: link.source,
      };
    return step.verdict === 'yes'
      ? { ...step, text: `${labelOf(router)} routes ${name} ${step.text}.` }
      : step;
  });
  const unseen = mayHaveOtherRouters(model, subnet) ? 'it is outside the stack' : unseenRouters(model);
  const others: Step =
    unseen === undefined
      ? { verdict: 'no', text: `${name} is on no router.`, source: subnet.source }
      : {
          verdict: 'unknown',
          text: `It is not known which routers ${name} is on: ${unseen}.`,
          source: subnet.source,
        };
  return best([...steps, others]) ?? others;
}

/** An interface that is given as a port need not have the gateway's address, to which servers send by default. */
function whyNotNextHop(
  model: NetworkModel,
  subnet: Subnet,
  { router, link }: RouterLink,
  to: Peer,
): string | undefined {
  const port = model.ports.get(link.port ?? '');
  const gateway = knownValue(subnet.gatewayIp);
  if (!port || port.fixedIps.items.some(({ address }) => gateway && knownValue(address) === gateway))
    return undefined;
  const route = routeTo(model, subnet.hostRoutes.items, to);
  return route?.verdict === 'yes' && routerAt(model, route.nextHop, [subnet]) === router
    ? undefined
    : 'it is not the gateway there, so the servers need a route to it';
}

/** The text of a step that succeeds goes on from "ROUTER routes SUBNET". */
function fromRouter(model: NetworkModel, router: Router, to: Peer, passed: readonly Router[]): Step {
  const { interfaces, routes, source } = router;
  const name = labelOf(router);
  const links = to.subnets.map(
    (subnet) => routersOn(model, subnet).find((each) => each.router === router)?.link,
  );
  const [link] = links;
  const [subnet] = to.subnets;
  if (link && subnet && links.every(Boolean) && !doubtAboutPart(link, subnet))
    return { verdict: 'yes', text: `to ${labelOf(subnet)}`, source: link.source };
  const unsure = (why: string): Step => ({
    verdict: 'unknown',
    text: `${name} may lead to ${to.label}: ${why}.`,
    source,
  });
  if (links.some(Boolean)) return unsure('it is not sure that it has an interface on that subnet');

  const attached = interfaces.items.flatMap((each) => thingNamedBy(each.subnet, model.subnets) ?? []);
  const route = passed.includes(router) ? undefined : routeTo(model, routes.items, to);
  if (route) {
    const next = route.verdict === 'yes' ? routerAt(model, route.nextHop, attached) : undefined;
    if (!next)
      return {
        ...unsure('it has a route whose range or next hop is not one of the stack’s'),
        source: route.source,
      };
    const step = fromRouter(model, next, to, [...passed, router]);
    return step.verdict === 'yes'
      ? { ...step, text: `through ${labelOf(next)} ${step.text}`, source: route.source }
      : step;
  }
  const isTargetOutside = to.subnets.every(({ isOutside }) => isOutside);
  const mayBeOnIt = to.subnets.some(({ hasUnseenRouters }) => hasUnseenRouters) || to.subnets.length === 0;
  const isBothOutside = router.isOutside || attached.some(({ isOutside }) => isOutside);
  if (isTargetOutside && (attached.some(({ isUnseen }) => isUnseen) || (mayBeOnIt && isBothOutside)))
    return unsure('both have subnets outside the stack');
  const unlisted = routes.more ?? interfaces.more;
  if (unlisted) return unsure(unlisted.text);
  return {
    verdict: 'no',
    text: `${name} has no interface on the subnet of ${to.label}, and no route to it.`,
    source,
  };
}

/** Returns the narrowest route that leads to a peer, or may. */
function routeTo(
  model: NetworkModel,
  routes: readonly Route[],
  to: Peer,
): (Route & { readonly verdict: Verdict }) | undefined {
  const sizeOf = ({ destination }: Route): number => {
    const span = spanOfAddress(destination);
    return span ? Number(span.last - span.first) : 0;
  };
  return routes
    .toSorted((a, b) => sizeOf(a) - sizeOf(b))
    .map((route) => ({ ...route, verdict: matchPrefix(model, route.destination, to).verdict }))
    .find(({ verdict }) => verdict !== 'no');
}

function routerAt(
  model: NetworkModel,
  { text, of: owner }: Address,
  subnets: readonly Subnet[],
): Router | undefined {
  const byPort = model.routers.get(knownValue(model.ports.get(owner ?? '')?.device) ?? '');
  const address = knownValue(text);
  const subnet = subnets.find(({ gatewayIp }) => address !== undefined && knownValue(gatewayIp) === address);
  return byPort ?? (subnet && routersOn(model, subnet).find(({ link }) => link.port === undefined)?.router);
}
