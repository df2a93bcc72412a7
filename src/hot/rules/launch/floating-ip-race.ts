import { knownValue, type Router, type Source } from '../../network';
import { bindingProperty, bindingsIn, interfacesBySubnet, ipv4SubnetsOf } from '../queries/floating-ips';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { raceBetween } from '../queries/order';

export const floatingIpRace = launchRule(
  { id: 'floating-ip-race', summary: 'A floating IP may be bound before a router connects its subnet.' },
  function* (context, model) {
    for (const binding of bindingsIn(model)) {
      const routes = ipv4SubnetsOf(model, binding.port).flatMap(
        (key) => interfacesBySubnet(model).get(key) ?? [],
      );
      const source = bindingProperty(context, binding);
      const raceWith = (needed: readonly Source[], deed: string): LaunchFault[] => {
        const [binder, other] = [source, needed[0]].map((each) => each?.resource.join('/'));
        const cause = `${binder} may bind the floating IP before ${other} ${deed}, so the launch may fail.`;
        return raceBetween(context, source, needed, cause);
      };
      yield* raceWith(
        routes.map(({ link }) => link.source),
        'connects the subnet to its router',
      );
      yield* raceWith(
        routes.flatMap(({ router }) => separateGatewayOf(router) ?? []),
        'gives the router its gateway',
      );
    }
  },
);

/** A router's own gateway is there before any of its interfaces. */
function separateGatewayOf(router: Router): Source | undefined {
  const source = knownValue(router.gateway)?.source;
  return source?.resource.join('/') === router.key ? undefined : source;
}
