import { Composer, type ParsedNode, type YAMLError } from 'yaml';
import { explain } from './explain';
import { ParseLimitError, type SyntaxFault } from './fault';
import { TOO_MANY_STRAYS } from './size';
import { type SourceSlice, tokenize } from './tokens';

export interface ParsedSlice {
  readonly contents: ParsedNode | null;
  /** The first fault in the text. */
  readonly fault: SyntaxFault | undefined;
  /** Whether it has a bracket or quote that is never closed. */
  readonly isLeftOpen: boolean;
  readonly limitUsage: number;
}

/** What the `yaml` package makes of a text, or of a part of it. Offsets are those of the whole text. */
export function parseSlice(text: string, slice: SourceSlice): ParsedSlice {
  const { tokens, enclosures, badTab, stop, limitUsage } = tokenize(text, slice);
  const composer = new Composer({
    schema: 'failsafe',
    merge: false,
    resolveKnownTags: false,
    uniqueKeys: false,
    keepSourceTokens: true,
  });
  dropRepeatedErrors(composer);
  const firstStray = tokens.find(({ type }) => type === 'error');
  const kept = firstStray ? tokens.filter((token) => token.type !== 'error' || token === firstStray) : tokens;
  const [document, second] = composer.compose(kept, true, slice.offset + slice.source.length);

  const faults = (document?.errors ?? [])
    .filter((error) => !heatAccepts(text, error))
    .sort((a, b) => a.pos[0] - b.pos[0])
    .slice(0, 1)
    .map((error) => explain(text, error, enclosures));
  if (badTab) faults.unshift(badTab);
  if (second) {
    const message = 'A second YAML document starts here. Heat reads only one per file.';
    faults.push({ message, start: second.range[0], end: second.range[0] + 3 });
  }
  const [fault] = faults.sort((a, b) => a.start - b.start);
  const isLeftOpen = enclosures.some(({ closed }) => !closed);
  // The first fault says more than the limit, unless it may be about a bracket that the unread part closes.
  if (stop !== undefined && (!fault || isLeftOpen)) throw new ParseLimitError(TOO_MANY_STRAYS, stop);
  return { contents: document?.contents ?? null, fault, isLeftOpen, limitUsage };
}

type OnError = (source: unknown, code: YAMLError['code'], message: string, isWarning?: boolean) => void;

const MAX_ALIKE = 20;

/** Drops repeats of an error. Each would cost a stack trace, and only the first error is shown. */
function dropRepeatedErrors(composer: Composer): void {
  const internals = composer as unknown as { onError: OnError };
  const report = internals.onError;
  const counts = new Map<string, number>();
  internals.onError = (source, code, message, isWarning) => {
    counts.set(message, (counts.get(message) ?? 0) + 1);
    // This error is always kept, since the same message is given for a heatit placeholder and for a real fault.
    const isWanted = (counts.get(message) ?? 0) <= MAX_ALIKE || code === 'BAD_SCALAR_START';
    if (isWanted && !isWarning) report(source, code, message);
  };
}

function heatAccepts(text: string, error: YAMLError): boolean {
  if (error.message.startsWith('Comments must be separated')) return true;
  // Heat itself never sees a heatit placeholder: it has been replaced by then.
  return error.code === 'BAD_SCALAR_START' && text.startsWith('@param:', error.pos[0]);
}
