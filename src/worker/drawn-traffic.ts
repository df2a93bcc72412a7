/** What the Traffic panel shows beside the picture: the answer to its question, and where each cause is written. */
import { type FilePlace, filePlaceOf } from '../hot/flow';
import { networkInCloud, type Source, WHILE_TYPING } from '../hot/network';
import { lineFinder } from '../hot/source-lines';
import type { Stack } from '../hot/stack';
import type { TrafficLayer } from '../hot/topology';
import { ask, type Question, readQuestion, type Verdict } from '../hot/traffic';

export interface TrafficLine {
  readonly text: string;
  /** Such as `db.yaml:13`. */
  readonly where: string;
  readonly place: FilePlace | undefined;
}

export interface DrawnTraffic {
  /** A sentence if the question cannot be asked. Undefined if there is none. */
  readonly answer:
    | { readonly verdict: Verdict; readonly steps: readonly (TrafficLine & { readonly verdict: Verdict })[] }
    | string
    | undefined;
  /** Those of the entry that is picked. */
  readonly causes: readonly TrafficLine[];
}

export interface TrafficQuery {
  readonly question?: Question | undefined;
  /** The id of an entry. */
  readonly picked?: string | undefined;
}

/** `rootText` is the text of the top template. */
export function drawnTraffic(
  top: () => Stack,
  rootText: string,
  layer: TrafficLayer,
  { question, picked }: TrafficQuery,
): DrawnTraffic {
  const causes = layer.entries.find(({ id }) => id === picked)?.causes ?? [];
  if (!question && causes.length === 0) return { answer: undefined, causes: [] };
  const [stack, lineOf] = [top(), lineFinder(top(), rootText)];
  const lineFor = ({ text, source }: { readonly text: string; readonly source: Source }): TrafficLine => {
    const [owner, { file, line }] = [stack.find(source.resource)?.stack, lineOf(source)];
    return {
      text,
      where: `${file.replace(/^.*\//, '')}:${line}`,
      place: owner && filePlaceOf({ stack: owner, path: source.path }),
    };
  };
  const answerTo = (asked: Question): DrawnTraffic['answer'] => {
    const model = networkInCloud(stack, WHILE_TYPING);
    const read = readQuestion(model, asked, 'one port');
    if (typeof read === 'string') return read;
    const { verdict, steps } = ask(model, read);
    return { verdict, steps: steps.map((step) => ({ verdict: step.verdict, ...lineFor(step) })) };
  };
  return { answer: question && answerTo(question), causes: causes.map(lineFor) };
}
