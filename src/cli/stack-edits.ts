/** The actions of `hotplate edit` that may write to several files. */
import { existsSync } from 'node:fs';
import { allow, joinPool, poolOffers, type StackEdited } from '../hot/edits';
import { impactOf, withContents } from '../hot/impact';
import { networkOf } from '../hot/network';
import type { Stack } from '../hot/stack';
import { type Refusal, refuse } from '../hot/syntax';
import { readQuestion } from '../hot/traffic';
import { joined } from '../hot/words';
import { CommandError, REFUSED, UNUSABLE } from './failure';
import { type Input, placeIn, readInput } from './input';
import { warn } from './output';
import { expectReplaceable, printOrWrite, type WriteOption } from './print-or-write';

/** `text` is that of the stack's own template. Undefined if the action is only an edit of that text. */
export type StackAction = (
  top: Stack,
  text: string,
  operands: readonly string[],
) => StackEdited | Refusal | undefined;

export const allowTraffic: StackAction = (top, text, [from = '', to = '', ports = '']) => {
  const question = readQuestion(networkOf(top), { from, to, ports });
  if (typeof question === 'string') throw new CommandError(`hotplate: ${question}`, UNUSABLE);
  return allow(top, text, { from, to, ports });
};

/** Does what the wire does on the canvas, with the port that its dialog would suggest. */
export const putInPool: StackAction = (top, text, [a = '', b = '']) => {
  const offersFor = (balancing: string, servers: string) =>
    poolOffers(networkOf(top), balancing, servers).map((offer) => ({ ...offer, servers }));
  const offers = [...offersFor(a, b), ...offersFor(b, a)];
  const [offer, another] = offers;
  if (another) return refuse(`That could mean ${joined(offers.map(({ pool }) => pool))}. Name one pool.`);
  return offer?.port === undefined ? undefined : joinPool(top, text, { ...offer, port: offer.port });
};

export async function writeStackEdit(
  input: Input,
  before: Stack,
  result: StackEdited | Refusal,
  options: WriteOption,
): Promise<void> {
  if (!result.ok) throw new CommandError(`${placeIn(input)}: ${result.reason}`, REFUSED);
  const root = before.nesting.path;
  const others = [...result.texts.keys()].filter((file) => file !== root);
  if (!options.write && others.length > 0)
    throw new CommandError(`hotplate: This changes ${joined(others)}, so it needs --write.`, UNUSABLE);
  // All files are checked first, since half of the edit would leave a stack that Heat refuses.
  const isNew = (file: string): boolean => file !== root && before.tree.textOf(file) === undefined;
  const taken = others.find((file) => isNew(file) && existsSync(file));
  if (taken) throw new CommandError(`${taken}: cannot be created, since it exists.`, UNUSABLE);
  const nested = await Promise.all(
    others.map((file) => (isNew(file) ? { ...input, name: file, text: '' } : readInput(file))),
  );
  // A new file lies beside one that is changed, so its folder is checked with that.
  const existing = [...result.texts.keys()].filter((file) => !isNew(file));
  if (options.write) await Promise.all(existing.map(expectReplaceable));
  const impact = impactOf(before, result.stack);
  for (const each of nested)
    await printOrWrite(each.name, each, result.texts.get(each.name) ?? each.text, options);
  await printOrWrite(root, input, result.texts.get(root) ?? input.text, options);

  const replaced = withContents(impact.resources)
    .filter(({ change }) => change === 'replaced')
    .map(({ resourcePath }) => resourcePath.join('/'));
  const files = others.length > 0 ? ` in ${joined([...result.texts.keys()])}` : '';
  const update =
    replaced.length > 0 ? [`An update of a running stack would replace ${joined(replaced)}.`] : [];
  for (const line of [`${result.label}${files}.`, ...result.sideEffects, ...update])
    warn(`${placeIn(input)}: ${line}`);
}
