import { knownValue, type Source, sourceOf } from '../../network';
import type { RuleContext } from '../context';
import { type Binding, bindingsIn, interfacesBySubnet, ipv4SubnetsOf } from '../queries/floating-ips';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { adviceToWait, forkOf, lacksWait, waitFix } from '../queries/order';

export const floatingIpRace = launchRule(
  { id: 'floating-ip-race', summary: 'A floating IP may be bound before a router connects its subnet.' },
  function* (context, model) {
    for (const binding of bindingsIn(model)) {
      const routes = ipv4SubnetsOf(model, binding.port).flatMap(
        (key) => interfacesBySubnet(model).get(key) ?? [],
      );
      const gateways = routes.flatMap(({ router }) => knownValue(router.gateway)?.source ?? []);
      const interfaces = routes.map(({ link }) => link.source);
      const fault =
        raceWith(context, binding, interfaces, 'connects the subnet to its router') ??
        raceWith(context, binding, gateways, 'gives the router its gateway');
      if (fault) yield fault;
    }
  },
);

/** There is a race if the binding waits for none of the resources, each of which would do. */
function raceWith(
  context: RuleContext,
  { source }: Binding,
  needed: readonly Source[],
  deed: string,
): LaunchFault | undefined {
  const forks = needed.map(({ resource }) => forkOf(context.top, source.resource, resource));
  const [fork] = forks;
  if (!fork || !forks.every((each) => each && lacksWait(each))) return undefined;
  const isOnlyChoice = forks.every((each) => each?.awaited === fork.awaited);
  const [binder, other] = [source, needed[0]].map((each) => each?.resource.join('/'));
  return {
    source: bindingProperty(context, source),
    message: `${binder} may bind the floating IP before ${other} ${deed}, so the launch may fail. ${adviceToWait(fork)}`,
    fix: isOnlyChoice ? waitFix(context, fork) : undefined,
  };
}

/** An association that is a resource of its own is marked at the property that names its target. */
function bindingProperty({ top }: RuleContext, source: Source): Source {
  const binder = top.find(source.resource);
  const key = ['port_id', 'server_id'].find((name) => binder?.values[name] !== undefined);
  return binder && key ? sourceOf(binder, [key]) : source;
}
