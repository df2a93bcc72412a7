import { entryOf, isKnown, type Stack } from '../evaluate';
import { asTyped, type LaunchField } from './launch-form';

/** What a nested template's parameter comes to, and who says so. */
export interface Passed {
  readonly source: 'caller' | 'environment' | 'default' | 'nobody';
  /** As a launch form would hold it. Undefined if it is secret, or not known before the stack is created. */
  readonly text: string | undefined;
}

export function passedTo(
  { nesting, tree }: Stack,
  { name, type, hidden, default: own }: LaunchField,
): Passed {
  const given = entryOf(nesting.given, name);
  const value = given ?? tree.environment.defaults.get(name);
  if (value === undefined)
    return { source: own === undefined ? 'nobody' : 'default', text: hidden ? undefined : own };
  const source = given === undefined ? 'environment' : 'caller';
  return { source, text: isKnown(value) && !hidden ? asTyped(type, value) : undefined };
}
