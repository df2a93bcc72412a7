import { abridged } from '../words';
import type { Assumed, Side } from './side';

/** `side` is the one after the update, once all of it has been worked out. */
export function assumptionsOf(side: Side): string[] {
  const { assumed, before, root } = side;
  const onBothSides = (what: Assumed): string[] =>
    [...assumed[what]].filter(
      (name) => what !== 'parameter' || before?.assumed[what].has(root.renames.get(name) ?? name),
    );
  const labels = { parameter: 'Parameters without a value', file: 'Missing files', type: 'Unmapped types' };
  return (['parameter', 'file', 'type'] as const).flatMap((what) => {
    const names = onBothSides(what);
    return names.length > 0
      ? `${labels[what]} are taken to be the same on both sides: ${abridged(names)}.`
      : [];
  });
}
