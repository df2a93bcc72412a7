import { shortened, sourceOf, subnetCidr } from '../../network';
import type { ResourceInstance } from '../../stack';
import { at } from '../../syntax';
import { rangeIn } from '../queries/addresses';
import { quote } from '../queries/built';
import { idUsesOf, propertyNameOf } from '../queries/id-uses';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { perBuiltResource } from '../queries/per-resource';

export const hostBits = launchRule(
  { id: 'host-bits', summary: 'A range has bits set after its prefix.' },
  perBuiltResource(faultsOf),
);

function faultsOf(instance: ResourceInstance): LaunchFault[] {
  return idUsesOf(instance).flatMap((use) => {
    const { property, steps, value } = use;
    const range = property.wants === 'address' ? rangeIn(value) : undefined;
    const whole = range && subnetCidr(range.text);
    if (!range || !whole || whole === shortened(range.text).toLowerCase()) return [];
    const [given, meant] = [range.text, whole].map((text) => quote(instance, text, steps));
    const oneHost = `end it in /${range.version === 4 ? 32 : 128} for one host`;
    const name = propertyNameOf(use);
    const effect =
      // Neutron does not check the routes of a route set, which Heat sends by another call.
      name === 'destination' && steps[0] !== 'routes'
        ? `so Neutron refuses the route. Write ${meant}, or ${oneHost}.`
        : `so it is taken as all of ${meant}. Write that${name === 'cidr' ? '' : `, or ${oneHost}`}.`;
    const source = sourceOf(instance, steps);
    const isInPlace = at(instance.stack.template.data, ...source.path) === value && given === value;
    return {
      source,
      message: `${given} has bits set after its prefix, ${effect}`,
      fix: isInPlace
        ? {
            label: `Change to ${whole}`,
            changes: [{ op: 'set', path: source.path, value: whole }],
            risk: 'guess',
          }
        : undefined,
    };
  });
}
