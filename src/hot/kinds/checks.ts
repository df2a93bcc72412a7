/** What each of Heat's types checks beyond its schema, and the attributes and properties that depend on its values. */

import type { TypeSchema } from '../catalog';
import type { ValueMap } from '../evaluate';
import type { Path } from '../syntax';
import { CheckedProperties, type PropertyError, runChecks } from './common/checks';
import { valueSpecsCheck } from './neutron/checks';
import { SERVICES } from './services';

export type { PropertyError } from './common/checks';
export * from './heat/member-attributes';
export * from './heat/value-fields';

const CHECKS = new Map(SERVICES.flatMap(({ checks = {} }) => Object.entries(checks)));

export interface PropertyCheckResult {
  readonly objections: readonly PropertyError[];
  /** The properties that the checks looked at. */
  readonly reads: ReadonlySet<string>;
}

export function checkAcrossProperties(
  type: string,
  schema: TypeSchema,
  values: ValueMap,
  hasSibling: (name: string) => boolean,
  quote: (text: string, steps: Path) => string,
): PropertyCheckResult {
  const props = new CheckedProperties(values, hasSibling, quote);
  const checks = CHECKS.get(type) ?? valueSpecsCheck(type, Object.keys(schema.properties));
  return { objections: runChecks(checks, props), reads: props.reads };
}
