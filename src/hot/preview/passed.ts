import { entryOf, isKnown, type Stack } from '../evaluate';
import { summary } from '../forms';
import { asCall } from '../model';
import { at } from '../syntax';
import type { Branch } from '../tree';
import { type LaunchField, parameterText } from './launch-form';

/** What a nested template's parameter comes to, and who says so. */
export interface Passed {
  readonly source: 'caller' | 'environment' | 'default' | 'nobody';
  /** As a launch form would hold it. Undefined if it is secret, or not known before the stack is created. */
  readonly text: string | undefined;
  readonly isSecret: boolean;
  /** The call that the caller makes it with, in a word: `$flavor`, `port.fixed_ips`. */
  readonly call?: string | undefined;
}

/** `stack` is the one that `caller` makes. */
export function passedTo({ nesting, tree }: Stack, caller: Branch, field: LaunchField): Passed {
  const { name, type, hidden } = field;
  const given = entryOf(nesting.given, name);
  const value = given ?? tree.environment.defaults.get(name);
  if (value === undefined) {
    const source = field.default === undefined ? 'nobody' : 'default';
    return { source, text: hidden ? undefined : field.default, isSecret: hidden };
  }
  const text = isKnown(value) && !hidden ? parameterText(type, value) : undefined;
  if (given === undefined) return { source: 'environment', text, isSecret: hidden };

  const { template } = caller.stack;
  const written = at(template.data, ...caller.sourceOf('properties', [name])) ?? null;
  const call = asCall(written, template.version) && summary(template, written);
  return { source: 'caller', text, isSecret: hidden || caller.isSecret([name]), call };
}
