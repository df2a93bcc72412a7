/** Helpers for the checks of what a service refuses once Heat asks it. */
import { children } from '../../syntax';
import { type Check, type CheckedProperties, type PropertyError, refuse, within } from './checks';

/** The services keep names and descriptions in columns of this many characters. */
export const MAX_TEXT = 255;

export function shortTexts(service: string, ...names: string[]): Check[] {
  return names.map(
    (name) => (props) =>
      props.text(name).length > MAX_TEXT &&
      props.error(`${service} refuses a ${name} of more than ${MAX_TEXT} characters. Shorten it.`, name),
  );
}

/** Reports `message` at the property if it is set to text that the pattern does not match. */
export function matching(name: string, pattern: RegExp, message: string): Check {
  return (props) => props.has(name) && !pattern.test(props.text(name)) && props.error(message, name);
}

/** Reports `message` at each item or entry of a property for which the test holds. */
export function refuseEntries(
  name: string,
  message: string,
  test: (value: unknown, key: string) => boolean,
): Check {
  return (props) =>
    children(props.get(name)).flatMap(([key, value]): PropertyError[] =>
      test(value, String(key)) ? [{ path: [...props.error(message, name).path, key], message }] : [],
    );
}

/** Reports `message` at each item of a list that has the same identity as an earlier one. */
export function noRepeats(
  list: string,
  message: string,
  identityOf: (item: CheckedProperties) => string,
): Check {
  return (props) => {
    const seen = new Set<string>();
    return props.items(list).flatMap((item) => {
      const identity = identityOf(item);
      const isRepeat = seen.has(identity);
      seen.add(identity);
      return isRepeat ? item.error(message) : [];
    });
  };
}

/** Reports `message` at a list that has more items than a limit. */
export function atMostItems(list: string, limit: number, message: string): Check {
  return (props) => props.items(list).length > limit && props.error(message, list);
}

export const UUID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i;

/** Reports a name in the scheduler's hints that place a thing with others, or apart from them. */
export function idHints(service: string, things: string): Check {
  return within(
    'scheduler_hints',
    ...['same_host', 'different_host'].map((hint) =>
      refuse(
        hint,
        `${service} takes only IDs of ${things} in ${hint}. Use get_resource, or give the IDs.`,
        (hints) => [hints.get(hint) ?? []].flat().some((id) => typeof id === 'string' && !UUID.test(id)),
      ),
    ),
  );
}
