import { type Draft, EditRefused } from '../../model';
import type { Role, Slot } from '../common/kind';
import { isUnset, type WireEnd } from '../common/recipe';
import { expectBootable } from '../heat/software-recipes';
import { expectMayBeExternal, expectPrivate } from '../neutron/recipes/routing';

/** Refuses to move a wire's end to something that the recipes would not put in that slot. `owner` has the slot. */
export function expectFitsSlot(draft: Draft, owner: Role, slot: Slot, target: WireEnd): void {
  const { name, resource } = target;
  if (slot.external) expectMayBeExternal(draft, target, 'This wire has to lead to an external network.');
  if (owner === 'router-interface' && slot.holds === 'subnet') expectPrivate(draft, target);
  if ((owner === 'server' || owner === 'multipart') && slot.holds === 'config') expectBootable(target);
  if (
    owner === 'router-gateway' &&
    resource &&
    draft.property(resource, 'external_gateway_info') !== undefined
  )
    throw new EditRefused(`${name} already has a gateway, in its external_gateway_info.`);
  if (slot.holds === 'floating-ip' && resource && !isUnset(draft, resource, 'port_id'))
    throw new EditRefused(`${name} is already in use, by its own port_id.`);
}
