import { entryOf, isKnown } from '../evaluate';
import { summary } from '../forms';
import { asCall } from '../model';
import type { ResourceInstance, Stack } from '../stack';
import { at } from '../syntax';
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
export function passedTo(
  { nesting, tree, secrets }: Stack,
  caller: ResourceInstance,
  field: LaunchField,
): Passed {
  const { name, type, hidden } = field;
  const given = entryOf(nesting.given, name);
  const value = given ?? tree.environment.defaults.get(name);
  if (value === undefined) {
    const source = field.default === undefined ? 'nobody' : 'default';
    return { source, text: hidden ? undefined : field.default, isSecret: hidden };
  }
  const isSecret = hidden || secrets.hasParameter(name);
  const text = isKnown(value) && !isSecret ? parameterText(type, value) : undefined;
  if (given === undefined) return { source: 'environment', text, isSecret };

  const { template } = caller.stack;
  const written =
    at(
      template.data,
      ...caller.sourceOf('properties', [...(caller.nestedTemplate?.parametersPath ?? []), name]),
    ) ?? null;
  const call = asCall(written, template.version) && summary(template, written);
  return { source: 'caller', text, isSecret, call };
}
