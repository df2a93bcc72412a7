import { isValueMap, type Piece, type Term, Unknown } from '../../evaluate';
import { isHandle, type SignalForm, signalFormOf } from '../../kinds';
import { parseJson } from '../../model';
import type { ResourceInstance } from '../../stack';
import { joined } from '../../words';
import type { RuleContext } from '../context';
import type { Finding, Rule } from '../rule';
import { placeInPieces, STAND_IN } from './queries/text';

const BUILDS_TEXT = /^(?:str_replace|list_join$|Fn::Join$|Fn::Replace$)/;
/** curl's option for the body, and the shell word after it. */
const BODY = /\s(?:--data(?:-binary|-raw)?|-d)(?:\s|\\\n)+((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;|&])+)/;
const SHELL_PART = /'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g;
const EXPANSION = /\\(.)|\$\{[^}]*\}|\$\([^)]*\)|`[^`]*`|\$[\w?@*#]+/g;
/** A command is looked for this far around the handle, which keeps the work linear. */
const REACH = 1000;
const STATUSES: readonly unknown[] = ['SUCCESS', 'FAILURE'];

export const refusedSignal: Rule = {
  id: 'refused-signal',
  summary: 'A script signals a wait handle in a form that the handle rejects.',
  *check(context) {
    const { calls, evaluator, heatChecks, instances, isRoot } = context;
    if (isRoot && !instances.some(({ builtinType }) => isHandle(builtinType))) return;
    // A text that is built in steps has the same pieces in each, and is reported once.
    const found = new Map<string, Finding>();
    for (const call of calls) {
      const text = BUILDS_TEXT.test(call.name) && !heatChecks.isOff(call) && evaluator.resolve(call.data);
      if (!(text instanceof Unknown && text.clues.pieces?.some(({ term }) => handleBehind(context, term))))
        continue;
      for (const finding of findingsIn(context, evaluator.pieces(call.path) ?? []))
        found.set(JSON.stringify(finding), finding);
    }
    yield* found.values();
  },
};

function handleBehind({ stack }: RuleContext, term: Term | undefined): ResourceInstance | undefined {
  const resource = term?.kind === 'id' || term?.kind === 'attribute' ? stack.find(term.resource) : undefined;
  return isHandle(resource?.builtinType) ? resource : undefined;
}

function* findingsIn(context: RuleContext, pieces: readonly Piece[]): Iterable<Finding> {
  const text = pieces.map((piece) => piece.text ?? STAND_IN).join('');
  let end = 0;
  for (const { text: stretch = STAND_IN, term, path } of pieces) {
    end += stretch.length;
    const handle = handleBehind(context, term);
    if (!handle) continue;
    const form = signalFormOf(handle.builtinType, handle.values);
    const warn = (message: string, offset: number): Finding => ({
      severity: 'warning',
      message: `${handle.name} ${message}`,
      ...(placeInPieces(context, pieces, offset) ?? { path }),
    });
    const from = Math.max(0, end - REACH);
    const start = from + text.slice(from, end).replaceAll('\\\n', '  ').lastIndexOf('\n') + 1;
    const rest = text.slice(start, end + REACH);
    const [command = ''] = rest.split(/(?<!\\)\n/, 1);
    const body = BODY.exec(rest);
    if (term?.kind === 'attribute' && form.emptyAttributes.includes(term.attribute))
      yield warn(
        `has no ${term.attribute} with its signal_transport, so no signal is sent. Use TOKEN_SIGNAL.`,
        end - 1,
      );
    else if (/\bcfn-signal\b/.test(command) && form.keys?.includes('status'))
      yield warn('refuses what cfn-signal sends, so the wait times out. Call its curl_cli instead.', start);
    else if (term?.kind === 'id' && !form.isIdUrl && /\b(?:curl|wget)\s/.test(command))
      yield warn(
        'gives an ID here, not a URL, so no signal is sent. Call its attribute curl_cli instead.',
        end - 1,
      );
    else if (body && body.index < command.length) {
      const fault = faultInBody(body[1] ?? '', form);
      if (fault) yield warn(fault, start + body.index + 1);
    }
  }
}

/** Returns the end of a sentence about the handle. It quotes only words of the protocol, since a script may be a secret. */
function faultInBody(word: string, { keys, needsAllKeys }: SignalForm): string | undefined {
  const body = word.replace(
    SHELL_PART,
    (_, quoted?: string, double?: string, bare?: string) =>
      quoted ?? (double ?? bare ?? '').replace(EXPANSION, (_, escaped?: string) => escaped ?? STAND_IN),
  );
  const signal = parseJson(body);
  if (signal === undefined) {
    // With an escape or a doubled quote, the command may itself be quoted, for YAML or for another shell.
    const isPlain = body.startsWith('{') && !body.includes(STAND_IN) && !/\\|''/.test(word);
    return isPlain
      ? 'takes JSON, which this is not once the shell has read it, so the wait times out. Write \'{"key": "value"}\'.'
      : undefined;
  }
  if (!isValueMap(signal) || Object.keys(signal).some((key) => key.includes(STAND_IN))) return undefined;
  const refused = keys ? Object.keys(signal).filter((key) => !keys.includes(key)) : [];
  if (keys && refused.length > 0) {
    const named = refused.filter((key) => /^(?:status|reason|data|(?:unique_?)?id)$/i.test(key));
    const subject =
      named.length === refused.length
        ? `the ${named.length > 1 ? 'keys' : 'key'} ${joined(named)}`
        : 'a key of this signal';
    return `refuses ${subject}, so the wait times out. It takes only ${joined(keys)}, spelt just so.`;
  }
  const missing = needsAllKeys ? (keys?.filter((key) => !Object.hasOwn(signal, key)) ?? []) : [];
  if (missing.length > 0)
    return `refuses a signal without ${joined(missing)}, so the wait times out. Add that.`;
  const status = signal[keys?.[0] ?? 'status'];
  return status === undefined || STATUSES.includes(status) || String(status).includes(STAND_IN)
    ? undefined
    : 'counts only the status SUCCESS or FAILURE, so the wait times out. Write one of those, in capitals.';
}
