/** The yaql language, as Heat's `yaql` function runs it. docs/reference/yaql.md says what is worked out and what is not. */
import type { Value } from '../value';
import { fromYaql, toYaql } from './conversion';
import { Undecided, YaqlFailure, YaqlSyntaxError } from './errors';
import { evaluate } from './interpreter';
import { Variables } from './objects';
import { parseYaql } from './parser';
import { checkMemory } from './quotas';
import { startCounting, stepsTaken, TOO_MUCH_WORK } from './work';

export type YaqlOutcome =
  | { readonly kind: 'value'; readonly value: Value }
  /** Heat fails. The message goes on with `quoted`, which comes from the data and so may be a secret. */
  | { readonly kind: 'failure'; readonly message: string; readonly quoted?: string | undefined }
  /** There is no reason if the expression looks into a part of the data that is unknown. */
  | { readonly kind: 'unknown'; readonly reason?: string | undefined };

/** What an expression gives when `$.data` is the data, with the number of steps that it took. */
export function evaluateYaql(expression: string, data: Value): YaqlOutcome & { readonly steps: number } {
  const outcome = attempt(expression, () => {
    const parsed = parseYaql(expression);
    const result = evaluate(parsed, new Variables(undefined, [toYaql({ data })]));
    checkMemory([result]);
    return fromYaql(result);
  });
  return { ...outcome, steps: stepsTaken() };
}

/** The message for an expression that does not follow yaql's grammar. */
export function yaqlSyntaxError(expression: string): string | undefined {
  const outcome = attempt(expression, () => parseYaql(expression).kind);
  return outcome.kind === 'failure' ? outcome.message : undefined;
}

function attempt(expression: string, run: () => Value): YaqlOutcome {
  startCounting();
  try {
    return { kind: 'value', value: run() };
  } catch (thrown) {
    if (thrown instanceof Undecided) return { kind: 'unknown', reason: thrown.reason };
    // The call stack can run out on a long chain of iterators, or in a regex.
    if (thrown instanceof RangeError) return { kind: 'unknown', reason: TOO_MUCH_WORK.reason };
    if (!(thrown instanceof YaqlSyntaxError || thrown instanceof YaqlFailure)) throw thrown;
    const what = thrown instanceof YaqlFailure ? 'fails' : 'has a syntax error';
    const where = thrown.offset === undefined ? '' : ` at ${describePosition(expression, thrown.offset)}`;
    const message = `The expression of yaql ${what}${where}: ${thrown.problem}`;
    const quoted = thrown instanceof YaqlFailure ? thrown.details.quoted : undefined;
    return { kind: 'failure', message: quoted === undefined ? `${message}.` : message, quoted };
  }
}

function describePosition(expression: string, offset: number): string {
  const lines = expression.slice(0, Math.min(offset, expression.trimEnd().length)).split('\n');
  const character = `character ${[...(lines.at(-1) ?? '')].length + 1}`;
  return expression.trimEnd().includes('\n') ? `its line ${lines.length}, ${character}` : character;
}
