/** One cloud's entry in clouds.yaml, resolved by the rules of openstacksdk's loader and the `openstack` client. */
import { at, type Data, type DataMap, isList, isMap, isScalar } from '../../../hot/syntax';
import { CloudRequestError } from './errors';
import { listAt, mapAt, textAt } from './fields';

interface Region {
  readonly name: string;
  /** Settings that override the cloud's own in this region. */
  readonly values: DataMap;
}

/** For these keys, a value under `auth` overrides one at the top of the entry. For all others the reverse holds. */
const AUTH_WINS = /^((project|tenant|domain|user_domain|project_domain)_(id|name)|token)$/;

/** Merges maps recursively, with later layers overriding earlier ones. A key may use dashes or underscores. */
export function layered(...layers: readonly DataMap[]): DataMap {
  const merged = new Map<string, Data>();
  for (const [written, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const key = written.replaceAll('-', '_');
    if (value !== null) merged.set(key, isMap(value) ? layered(mapAt(merged.get(key)), value) : value);
  }
  return Object.fromEntries(merged);
}

/** In these settings, a field such as `{region_name}` stands for another setting. */
const WITH_FIELDS = /^(auth_url|cacert|cert|key|\w+_endpoint(_override)?)$/;

/**
 * The settings of a cloud in one region. `given` are those from variables, which count as written at the top of the
 * entry. Unless they name a region, it is the first that the cloud lists.
 */
export function settingsOfEntry(
  cloud: string,
  own: DataMap,
  profile: DataMap,
  given: Readonly<Record<string, string>>,
): Map<string, string> {
  const listsRegions = at(own, 'regions') !== undefined || at(own, 'region_name') !== undefined;
  const region = chosenRegion(cloud, regionsOf(cloud, listsRegions ? own : profile), given.region_name);
  const all = layered(profile, own, region.values, given, { region_name: region.name });
  const auth = textsOf(mapAt(all, 'auth'));
  const settings = new Map([...auth, ...textsOf(all), ...auth.filter(([key]) => AUTH_WINS.test(key))]);
  const filledIn = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (field, key: string) => textAt(all, key) || field);
  return new Map(Array.from(settings, ([key, text]) => [key, WITH_FIELDS.test(key) ? filledIn(text) : text]));
}

function regionsOf(cloud: string, entry: DataMap): Region[] {
  const key = at(entry, 'regions') === undefined ? 'region_name' : 'regions';
  const written = isList(at(entry, key)) ? listAt(entry, key) : textAt(entry, key).split(',').filter(Boolean);
  return written.map((region, index) => {
    const name = isMap(region) ? textAt(region, 'name') : textAt(region);
    // Settings beside `name`, rather than under `values`, would otherwise be silently ignored.
    const isStray = (field: string): boolean => field !== 'name' && field !== 'values';
    if (!isMap(region) || (name !== '' && !Object.keys(region).some(isStray)))
      return { name, values: mapAt(region, 'values') };
    throw new CloudRequestError(
      'configuration',
      `Region ${index + 1} of the cloud ${cloud} must have a name, and all its settings under values.`,
    );
  });
}

function chosenRegion(cloud: string, regions: readonly Region[], wanted: string | undefined): Region {
  const [first] = regions;
  if (!first) return { name: wanted ?? '', values: {} };
  const region = wanted ? regions.find(({ name }) => name === wanted) : first;
  if (region) return region;
  const names = regions.map(({ name }) => name).join(', ');
  throw new CloudRequestError(
    'configuration',
    `OS_REGION_NAME is ${wanted}, but the cloud ${cloud} has only ${names}.`,
  );
}

function textsOf(values: DataMap): [string, string][] {
  return Object.entries(values).flatMap(([key, value]): [string, string][] =>
    isScalar(value) && textAt(value) ? [[key, textAt(value)]] : [],
  );
}
