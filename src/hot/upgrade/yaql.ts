/** Picking an item with yaql, for the cases in which no path or index gives what the old call gave. */
import { isCollection } from '../evaluate';
import { EditRefused } from '../model';
import { at, type Change, type Data, wordOf } from '../syntax';
import { type Rewrite, type RewriteSite, renamed } from './rewrite-site';

export interface YaqlPick {
  readonly from: 'list' | 'map';
  /** The index or key, and then the collection. */
  readonly data: readonly [Data, Data];
  /** What an absent item gives, in yaql's words. */
  readonly absent: "''" | 'null';
}

/** Heat's default for `limit_iterators`. */
const MAX_ITEMS = 200;

/** The known size of a collection, or else 0. An attribute of a group has an item for each member. */
function itemCount({ stack }: RewriteSite, collection: Data): number {
  const value = stack.evaluator.resolve(collection);
  if (isCollection(value)) return Object.keys(value).length;
  return stack.resource(wordOf(at(collection, 'get_attr', 0)))?.members?.count ?? 0;
}

/** `or` stands in for a collection that is itself absent, and so null or empty text. */
function expressionFor({ from, data: [index], absent }: YaqlPick): string {
  if (from === 'map') return `($.data[1] or {}).get($.data[0], ${absent})`;
  if (/^\d+$/.test(String(index))) return `($.data[1] or []).skip(int($.data[0])).first(${absent})`;
  // A negative index counts from the end.
  return `let(i => int($.data[0]), l => $.data[1] or []) -> switch(-len($l) <= $i and $i < len($l) => $l[$i], true => ${absent})`;
}

/** `keepsArguments` says that the data is the call's own arguments, which then keep their spelling. */
export function pickByYaql(site: RewriteSite, pick: YaqlPick, keepsArguments: boolean): Rewrite {
  const { path, name, target } = site;
  if (!target.functions.has('yaql'))
    throw new EditRefused(
      `Only yaql can pick from this as ${name} does now. Upgrade to 2016-10-14 or later.`,
    );
  if (itemCount(site, pick.data[1]) > MAX_ITEMS)
    throw new EditRefused(
      `Only yaql can pick from this as ${name} does now, and it takes at most ${MAX_ITEMS} items.`,
    );
  const set = (value: Data, ...steps: string[]): Change & { op: 'set' } => ({
    op: 'set',
    path: [...path, 'yaql', ...steps],
    value,
  });
  return {
    changes: [
      renamed(site, 'yaql'),
      set({}),
      set(expressionFor(pick), 'expression'),
      { ...set(pick.data, 'data'), sourcePath: keepsArguments ? [...path, name] : undefined },
    ],
    becomes: 'yaql',
  };
}
