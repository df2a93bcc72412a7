/** `hotplate edit FILE allow`, which may write to several files. */
import { allow } from '../hot/edits';
import { impactOf, withContents } from '../hot/impact';
import { networkOf } from '../hot/network';
import { type Launch, Stack } from '../hot/stack';
import { readQuestion } from '../hot/traffic';
import { joined } from '../hot/words';
import { CommandError, REFUSED, UNUSABLE } from './failure';
import { type Input, placeIn, readInput, templateIn } from './input';
import { warn } from './output';
import { expectReplaceable, printOrWrite, type WriteOption } from './print-or-write';

export async function allowTraffic(
  input: Input,
  launch: Launch,
  [from = '', to = '', ports = '']: readonly string[],
  options: WriteOption,
): Promise<void> {
  const [before, root] = [Stack.root(templateIn(input), launch), launch.path ?? ''];
  const question = readQuestion(networkOf(before), { from, to, ports });
  if (typeof question === 'string') throw new CommandError(`hotplate: ${question}`, UNUSABLE);
  const result = allow(before, input.text, { from, to, ports });
  if (!result.ok) throw new CommandError(`${placeIn(input)}: ${result.reason}`, REFUSED);

  const others = [...result.texts.keys()].filter((file) => file !== root);
  if (!options.write && others.length > 0)
    throw new CommandError(`hotplate: This changes ${joined(others)}, so it needs --write.`, UNUSABLE);
  // All files are checked first, since half of the edit would leave a stack that Heat refuses.
  const nested = await Promise.all(others.map((file) => readInput(file)));
  if (options.write) await Promise.all([...result.texts.keys()].map(expectReplaceable));
  const impact = impactOf(before, result.stack);
  for (const each of nested)
    await printOrWrite(each.name, each, result.texts.get(each.name) ?? each.text, options);
  await printOrWrite(root, input, result.texts.get(root) ?? input.text, options);

  const replaced = withContents(impact.resources)
    .filter(({ change }) => change === 'replaced')
    .map(({ trail }) => trail.join('/'));
  const files = others.length > 0 ? ` in ${joined([...result.texts.keys()])}` : '';
  const update =
    replaced.length > 0 ? [`An update of a running stack would replace ${joined(replaced)}.`] : [];
  for (const line of [`${result.label}${files}.`, ...result.sideEffects, ...update])
    warn(`${placeIn(input)}: ${line}`);
}
