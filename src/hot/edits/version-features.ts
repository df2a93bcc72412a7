import { CONDITIONS_SINCE, type TemplateVersion } from '../catalog';
import type { Template } from '../model';
import { children, type Data, isList, type Path } from '../syntax';

interface Feature {
  readonly name: string;
  readonly since: TemplateVersion['date'];
  /** Matches the path of a use, with each step preceded by a slash. */
  readonly place: RegExp;
  readonly value?: (data: Data) => boolean;
}

type Use = Pick<Feature, 'name' | 'since'> & { readonly path: Path };

/** What versions added, other than whole functions. */
const FEATURES: readonly Feature[] = [
  {
    name: 'get_attr without an attribute',
    since: '2015-10-15',
    place: /^\/(resources|outputs)\/.+\/get_attr$/,
    value: (args) => isList(args) && args.length === 1,
  },
  {
    name: 'list_join over several lists',
    since: '2015-10-15',
    place: /^\/(resources|outputs)\/.+\/list_join$/,
    value: (args) => isList(args) && args.length > 2,
  },
  {
    name: 'conditions',
    since: CONDITIONS_SINCE,
    place: /^\/(conditions|(resources|outputs)\/[^/]+\/condition)$/,
  },
  { name: 'external_id', since: '2016-10-14', place: /^\/resources\/[^/]+\/external_id$/ },
  {
    name: 'a deletion_policy in lower case',
    since: '2016-10-14',
    place: /^\/resources\/[^/]+\/deletion_policy$/,
    value: (policy) => typeof policy === 'string' && /^[a-z]/.test(policy),
  },
  {
    name: 'the modulo constraint',
    since: '2017-02-24',
    place: /^\/parameters\/[^/]+\/constraints\/\d+\/modulo$/,
  },
  {
    name: 'permutations in repeat',
    since: '2017-09-01',
    place: /^\/(resources|outputs)\/.+\/repeat\/permutations$/,
  },
  {
    name: 'yaql or contains in a condition',
    since: '2017-09-01',
    place: /^\/conditions\/.+\/(yaql|contains)$/,
  },
  { name: 'tags on a parameter', since: '2018-03-02', place: /^\/parameters\/[^/]+\/tags$/ },
  {
    name: 'if without an else',
    since: '2021-04-16',
    place: /^\/(resources|outputs)\/.+\/if$/,
    value: (args) => isList(args) && args.length === 2,
  },
];

/** The first use in a template of a feature that the version lacks. */
export function featureLackedBy(version: TemplateVersion, { data }: Template): Use | undefined {
  const lacked = FEATURES.filter(({ since }) => version.date < since);
  const search = (parent: Data, above: Path): Use | undefined => {
    for (const [step, child] of children(parent)) {
      const path = [...above, step];
      const feature = lacked.find(
        ({ place, value }) => place.test(`/${path.join('/')}`) && (value?.(child) ?? true),
      );
      const found = feature ? { name: feature.name, since: feature.since, path } : search(child, path);
      if (found) return found;
    }
    return undefined;
  };
  return search(data, []);
}
