/** yaql's standard library. A name that is here has all of yaql's overloads, apart from those for dates. */
import { groupBy } from '../../../model';
import type { Overload } from '../signatures';
import { BRANCHING } from './branching';
import { COLLECTIONS } from './collections';
import { CONTEXTS } from './contexts';
import { FORMATTING } from './formatting';
import { GROUPING } from './grouping';
import { MAPS } from './maps';
import { MATH } from './math';
import { OPERATORS } from './operators';
import { QUERIES } from './queries';
import { REGEXES } from './regexes';
import { SEQUENCES } from './sequences';
import { SETS } from './sets';
import { STRINGS } from './strings';

const LIBRARY: readonly Overload[] = [
  ...OPERATORS,
  ...BRANCHING,
  ...COLLECTIONS,
  ...CONTEXTS,
  ...FORMATTING,
  ...GROUPING,
  ...MAPS,
  ...MATH,
  ...QUERIES,
  ...REGEXES,
  ...SEQUENCES,
  ...SETS,
  ...STRINGS,
];

const BY_NAME = groupBy(LIBRARY, ({ name }) => name);

export function overloadsNamed(name: string): readonly Overload[] {
  return BY_NAME.get(name) ?? [];
}
