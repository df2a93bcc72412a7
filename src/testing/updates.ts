import { launchFor } from '../hot/analyse';
import { impactOf, reasonText, withContents } from '../hot/impact';
import { read } from '../hot/model';
import { Stack } from '../hot/stack';

/** Replaces each `[old, new]` everywhere. An absent `old` throws, so that a typo cannot pass as "no change". */
export function withReplacements(text, ...replacements) {
  return replacements.reduce((result, [old, replacement]) => {
    if (!result.includes(old)) throw new Error(`The text has no ${old}`);
    return result.replaceAll(old, () => replacement);
  }, text);
}

/** Each side is a text, or `{text, parameters, files, environments}`. */
export function impactBetween(before, after) {
  const launched = (side) => {
    const { text, ...options } = typeof side === 'string' ? { text: side } : side;
    const reading = read(text);
    if (reading.status !== 'template') throw new Error(`${reading.message}\n${text}`);
    return Stack.root(reading.template, launchFor(options));
  };
  return impactOf(launched(before), launched(after));
}

/** Returns the changed resources at any depth, such as `{'workers/2': 'deleted'}`. A refused change in place is `fails`. */
export function changesOf({ resources }) {
  const changed = withContents(resources).filter(({ change }) => change !== 'unchanged');
  return Object.fromEntries(
    changed.map(({ resourcePath, change, fails }) => [
      resourcePath.join('/'),
      fails && change === 'updated' ? 'fails' : change,
    ]),
  );
}

/** One resource's impact, with its reasons as text. */
export function impactOn({ resources }, label) {
  const found = withContents(resources).find(({ resourcePath }) => resourcePath.join('/') === label);
  return { ...found, reasons: found.reasons.map(reasonText) };
}
