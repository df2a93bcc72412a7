import type { Doubt, Placed, Source } from '../network';

export type Verdict = 'yes' | 'no' | 'unknown';

/** One thing that traffic has to pass. An unknown step says what is missing. */
export interface Step {
  readonly verdict: Verdict;
  readonly text: string;
  readonly source: Source;
}

const RANKS: Readonly<Record<Verdict, number>> = { no: 0, unknown: 1, yes: 2 };

/** The verdict on things that must all hold. */
export function allOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.includes('no') ? 'no' : verdicts.includes('unknown') ? 'unknown' : 'yes';
}

/** The verdict on things of which one is enough. */
export function anyOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.includes('yes') ? 'yes' : verdicts.includes('unknown') ? 'unknown' : 'no';
}

/** The verdict on cases of which just one is real, and it is not known which. */
export function oneOf([first = 'unknown', ...others]: readonly Verdict[]): Verdict {
  return others.every((other) => other === first) ? first : 'unknown';
}

/** Returns the first of those that come nearest to yes. */
export function best<Item extends { readonly verdict: Verdict }>(items: readonly Item[]): Item | undefined {
  return items.reduce<Item | undefined>(
    (most, item) => (most && RANKS[most.verdict] >= RANKS[item.verdict] ? most : item),
    undefined,
  );
}

/** Returns why a part may be absent although the thing that it serves is there. */
export function doubtAboutPart(part: Pick<Placed, 'mayNotExist'>, served: Placed): Doubt | undefined {
  return part.mayNotExist === served.mayNotExist ? undefined : part.mayNotExist;
}
