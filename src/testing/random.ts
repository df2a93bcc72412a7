/** Returns a seeded source of random choices, for generators that are plainer as code than as fast-check arbitraries. */
export function seededRandom(seed) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    chance: (odds) => next() < odds,
    pick: (items) => items[below(items.length)],
    several: (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index)),
  };
}

/** `HOTPLATE_SEED` and `HOTPLATE_SCALE` turn the quick comparisons with Heat into a wider search. */
export const SEED = Number(process.env.HOTPLATE_SEED ?? 1);
export const SCALE = Number(process.env.HOTPLATE_SCALE ?? 1);

/** Returns how many trials to run: `quick` by default, and `long` if `HOTPLATE_TRIALS` is set. */
export function trials(quick, long) {
  return (process.env.HOTPLATE_TRIALS ? long : quick) * SCALE;
}
