/** Which servers an alarm watches. */
import { entryOf, itemsOf, type Value } from '../../evaluate';
import type { Path } from '../../syntax';

/** Ceilometer copies this key of a server's metadata to the field `server_group`, which queries select by. */
export const SERVER_GROUP_KEY = 'metering.server_group';

/** Matches a test of that field for one value, in Gnocchi's JSON or in Prometheus's language. */
export const SERVER_GROUP_TEST =
  /"(?:=|==|eq)"\s*:\s*\{\s*"server_group"\s*:\s*"([^"]*)"|\bserver_group=~?["']([^"'*|]*)["']/;

const QUERYING = ['OS::Aodh::GnocchiAggregationByResourcesAlarm', 'OS::Aodh::PrometheusAlarm'];
const COMPOSITE = 'OS::Aodh::CompositeAlarm';

export function isQueryingAlarm(type: string | undefined): boolean {
  return type === COMPOSITE || QUERYING.includes(type ?? '');
}

/** Returns the queries in an alarm's properties, or in a rule of a composite alarm. */
export function queriesOf(alarm: Value, steps: Path = []): { steps: Path; query: Value }[] {
  const [query, composite] = [entryOf(alarm, 'query'), entryOf(alarm, 'composite_rule')];
  if (query !== undefined) return [{ steps: [...steps, 'query'], query }];
  if (composite !== undefined) return queriesOf(composite, [...steps, 'composite_rule']);
  return ['rules', 'and', 'or'].flatMap((key) =>
    itemsOf(entryOf(alarm, key)).flatMap((rule, index) => queriesOf(rule, [...steps, key, index])),
  );
}
