/** What each family of resources is for: how it is drawn, how it starts, and how it is wired. */

export { attributeLayout, repeatsItsValue } from './attribute-layouts';
export { handsPathToMembers, readingOfItem } from './attribute-paths';
export { BLOCKS, type Block } from './blocks';
export { createResource, nameBeside } from './create';
export * from './facts';
export { RULE_PRESETS } from './families/security-group';
export { propertyHelp, typeHelp } from './help';
export * from './kind';
export * from './moving';
export { dropSparePlaceholders, parameterTypeFor, snakeCase } from './placeholders';
export * from './recipes';
export * from './registry';
export * from './roster';
export * from './slots';
export {
  changedResources,
  isExternal,
  namedResources,
  naming,
  networkOf,
  resourceOf,
  saysExternal,
  subnetsOn,
} from './topology';
export { trafficLimit } from './traffic-limits';
export * from './usage';
