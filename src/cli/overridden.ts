import { read } from '../hot/model';
import { overriddenParameters } from '../hot/rules';
import { type Launch, Stack } from '../hot/stack';
import { type Input, placeIn } from './input';
import { warn } from './output';

/** Says on standard error which `-P` values lose to an environment, for commands that print no diagnostics. */
export function warnOfOverridden(input: Input, launch: Launch): void {
  const reading = read(input.text);
  if (reading.status !== 'template') return;
  for (const { message, isRefused } of overriddenParameters(Stack.root(reading.template, launch)))
    if (!isRefused) warn(`${placeIn(input)}: warning: ${message}`);
}
