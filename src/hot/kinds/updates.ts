/** What a stack update does to each type, beyond what its schema says. */

import type { UpdateRules } from './common/updates';
import { SERVICES } from './services';

export type { Holding, PropertiesOf } from './common/holdings';
export * from './common/updates';
export * from './heat/membership';

const RULES = new Map(SERVICES.flatMap(({ updates = {} }) => Object.entries(updates)));

/** Whether changing a property can never change the attributes of connected resources. */
export function isLabel(property: string): boolean {
  return ['name', 'description', 'tags', 'security_groups'].includes(property);
}

export function updateRulesOf(type: string | undefined): UpdateRules {
  return RULES.get(type ?? '') ?? {};
}
