import { isValueMap, itemsOf, type ValueMap } from '../../evaluate';
import type { Role } from '../../kinds';
import { oncePer } from '../../model';
import type { Path } from '../../syntax';
import type { RuleContext } from '../context';
import { valuesOf, withRole } from './resources';

/** A security rule as it is written, before Heat discards any of it. */
export interface WrittenRule {
  readonly values: ValueMap;
  /** Beneath `properties`; empty for a rule that is a resource. */
  readonly steps: Path;
}

/** Returns the rules in the properties of a security group, or of a rule that is a resource. */
export function rulesIn(role: Role, properties: ValueMap): WrittenRule[] {
  if (role === 'security-rule') return [{ values: properties, steps: [] }];
  return itemsOf(properties.rules).flatMap((values, index) =>
    isValueMap(values) ? { values, steps: ['rules', index] } : [],
  );
}

/** The rules that are written in one template. */
export const securityRules = oncePer((context: RuleContext) =>
  withRole(context, 'security-group', 'security-rule').flatMap((instance) =>
    rulesIn(instance.role, valuesOf(instance)).map((rule) => ({ instance, ...rule })),
  ),
);
