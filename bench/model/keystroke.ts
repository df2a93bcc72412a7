import { Analyser } from '../../src/hot/analyse';
import { compare } from '../measure';
import { type Benchmark, type Result, speedupResult } from '../report';
import { SHAPES } from '../stacks/shapes';
import { scatteredKeys } from '../stacks/typing';
import { startLanguageServer } from './language-server';

const ROUNDS = 4;

function typing(text: string, respond: (text: string) => unknown): () => () => unknown {
  const nextText = scatteredKeys(text);
  return () => {
    const typed = nextText();
    return () => respond(typed);
  };
}

/** The analysis after a key in 1,000 resources, beside yaml-language-server's validation of the same texts. */
export const keystroke: Benchmark = async (clock) => {
  const validate = await startLanguageServer();
  const results: Result[] = [];
  for (const { name, make } of SHAPES) {
    const text = make(1000);
    const analyser = new Analyser();
    analyser.analyse(text);
    const [own, peer] = await compare(
      clock,
      ROUNDS,
      { warmUps: 10, runs: 20, prepare: typing(text, (typed) => analyser.analyse(typed)) },
      // The peer takes as long over one key as over the next, so a few are enough.
      { warmUps: 1, runs: 3, prepare: typing(text, validate) },
    );
    results.push(speedupResult(`Analysis of a key against yaml-language-server, \`${name}\``, 3, own, peer));
  }
  return results;
};
