/** What Hotplate knows of resource types beyond their schemas. Each OpenStack service has a folder. */

export { attributeLayout, repeatsItsValue } from './attribute-layouts';
export { type BalancerOptions, USUAL_BALANCER, writeBalancer } from './balancer-block';
export { BLOCKS, type Block, balancerBlock } from './blocks';
export * from './common/card-properties';
export { changedSlots } from './common/changed-slots';
export { createResource, nameBeside, privateNetwork } from './common/create';
export type * from './common/declarations';
export * from './common/kind';
export type { AttributeMeaning, Entries, Hop, Input } from './common/network-part';
export { dropSparePlaceholders, parameterTypeFor, snakeCase } from './common/placeholders';
export { AlreadyConnected, endOf, memberEnd, type Recipe, setReference, type WireEnd } from './common/recipe';
export * from './common/registry';
export * from './common/slots';
export {
  changedResources,
  floatingIpsOn,
  isExternal,
  namedResources,
  networkOf,
  resourceOf,
  saysExternal,
  subnetsOn,
} from './common/topology';
export { attributePathOfItem, handsPathToMembers } from './heat/attribute-paths';
export { isStructured } from './heat/cards/software';
export * from './heat/gathering';
export { outputWrites } from './heat/output-wires';
export { REMOTE_STACK } from './heat/remote-stack';
export * from './heat/roster';
export { CONFIG_ROLES } from './heat/software-recipes';
export { propertyHelp, typeHelp } from './help';
export * from './lifecycle';
export * from './nesting';
export { networkPartFor, networkPartOf } from './network-parts';
export { RULE_PRESETS } from './neutron/cards/security-group';
export { addressesBeside } from './neutron/recipes/addresses';
export { trafficLimit } from './neutron/traffic-limits';
export { attachmentAddress, portAddress } from './octavia/member-address';
export * from './secret-names';
export { KINDS, RECIPES, SERVICES } from './services';
export * from './signals';
export { propertyWrites, waitFor } from './wires/fallback';
export { expectFitsSlot } from './wires/fit';
export { networkEnd } from './wires/foreign-networks';
export { type NestedSlot, passWrites } from './wires/nested';
export { finishWire, writeWire } from './wires/wire';
