import { FLOATING_IP_RECIPES } from './floating-ips';
import { NETWORK_RECIPES } from './networks';
import type { Recipe } from './recipe';
import { ROUTING_RECIPES } from './routing';
import { SECURITY_RECIPES } from './security';
import { SOFTWARE_RECIPES } from './software';
import { UNDECLARED_RECIPES } from './undeclared';
import { VOLUME_RECIPES } from './volumes';

/** Where several fit a pair, the earlier one is the first choice. */
export const RECIPES: readonly Recipe[] = [
  ...NETWORK_RECIPES,
  ...ROUTING_RECIPES,
  ...FLOATING_IP_RECIPES,
  ...SECURITY_RECIPES,
  ...VOLUME_RECIPES,
  ...SOFTWARE_RECIPES,
  ...UNDECLARED_RECIPES,
];

export { addressesBeside } from './addresses';
export { propertyWrites, waitFor } from './fallback';
export { expectFitsSlot } from './fit';
export { type Inlet, passWrites } from './nested';
export { AlreadyConnected, type End, endOf, memberEnd, type Recipe, setReference } from './recipe';
export { finishWire, writeWire } from './wire';
