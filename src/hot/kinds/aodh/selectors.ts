/** Which servers an alarm watches. */
import {
  entryOf,
  isValueMap,
  itemsOf,
  partsOf,
  type TextPart,
  termOf,
  Unknown,
  type Value,
} from '../../evaluate';
import type { Path } from '../../syntax';

/** An alarm's demand that a key of its servers' metadata has a value. */
export interface Selector {
  /** Beneath the alarm's properties. */
  readonly steps: Path;
  readonly key: string;
  readonly value: readonly TextPart[];
}

/** Ceilometer copies the keys of a server's metadata that start so, and alarms select by the rest. */
const METERING = 'metering.';
const GROUP = 'server_group';

/** Matches a test of the group for one value, in Gnocchi's JSON or in Prometheus's language. */
const GROUP_TEST =
  /"(?:=|==|eq)"\s*:\s*\{\s*"server_group"\s*:\s*"([^"]*)"|\bserver_group=~?["']([^"'*|]*)["']/;
/** Stands for an unknown part of a query. */
const GAP = '\0';

const SELECTING = ['Alarm', 'CompositeAlarm', 'GnocchiAggregationByResourcesAlarm', 'PrometheusAlarm'];

export function isSelectingAlarm(type: string): boolean {
  return type.startsWith('OS::Aodh::') && SELECTING.includes(type.slice('OS::Aodh::'.length));
}

/** Takes an alarm's properties, or a rule of a composite alarm. */
export function selectorsOf(alarm: Value, steps: Path = []): Selector[] {
  const [query, composite, matching] = ['query', 'composite_rule', 'matching_metadata'].map((key) =>
    entryOf(alarm, key),
  );
  if (composite !== undefined) return selectorsOf(composite, [...steps, 'composite_rule']);
  const group = groupIn(query);
  return [
    ...(group ? [{ steps: [...steps, 'query'], key: METERING + GROUP, value: group }] : []),
    ...Object.entries(isValueMap(matching) ? matching : {}).flatMap(([field, wanted]) => {
      const [key, value] = [/^metadata\.user_metadata\.(\w+)$/.exec(field)?.[1], textParts(wanted)];
      return key && value
        ? { steps: [...steps, 'matching_metadata', field], key: METERING + key, value }
        : [];
    }),
    ...['rules', 'and', 'or'].flatMap((key) =>
      itemsOf(entryOf(alarm, key)).flatMap((rule, index) => selectorsOf(rule, [...steps, key, index])),
    ),
  ];
}

/** Returns the value that a query wants the group to have, unless the query has alternatives. */
function groupIn(query: Value | undefined): TextPart[] | undefined {
  // `list_join` writes a map as JSON, which is the usual way to give a query.
  const term = termOf(query);
  if (term?.kind === 'call' && term.name === 'json') return groupInMap(term.args[0]);
  const parts = textParts(query) ?? [];
  const text = parts.map((part) => (typeof part === 'string' ? part : GAP)).join('');
  const test = /"(?:or|not)"/.test(text) ? null : GROUP_TEST.exec(text);
  if (!test) return undefined;
  const skipped = text.slice(0, test.index).split(GAP).length - 1;
  const terms = parts.filter((part) => typeof part !== 'string').slice(skipped);
  return (test[1] ?? test[2] ?? '')
    .split(GAP)
    .flatMap((stretch, index) => [...(index > 0 ? [terms[index - 1]] : []), ...(stretch ? [stretch] : [])]);
}

function groupInMap(query: Value | undefined): TextPart[] | undefined {
  const test = entryOf(query, '=') ?? entryOf(query, '==') ?? entryOf(query, 'eq');
  return textParts(entryOf(test, GROUP)) ?? itemsOf(entryOf(query, 'and')).map(groupInMap).find(Boolean);
}

function textParts(value: Value | undefined): TextPart[] | undefined {
  return typeof value === 'string' || value instanceof Unknown ? partsOf(value) : undefined;
}
