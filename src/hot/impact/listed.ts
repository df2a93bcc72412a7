import { joined } from '../words';

const MAX_LISTED = 6;

/** Such as "a, b and 9 more". */
export function listed(names: readonly string[]): string {
  const shown =
    names.length > MAX_LISTED
      ? [...names.slice(0, MAX_LISTED - 1), `${names.length - MAX_LISTED + 1} more`]
      : names;
  return joined(shown);
}
