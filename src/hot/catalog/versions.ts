import type { Data } from '../syntax';

interface Release {
  readonly date: string;
  readonly alias?: string;
  readonly adds?: readonly string[];
  readonly removes?: readonly string[];
}

const CFN_FUNCTIONS = [
  'Ref',
  'Fn::Join',
  'Fn::Split',
  'Fn::Replace',
  'Fn::Base64',
  'Fn::GetAZs',
  'Fn::MemberListToMap',
  'Fn::ResourceFacade',
];

const RELEASES = [
  {
    date: '2013-05-23',
    adds: [
      'get_param',
      'get_resource',
      'get_attr',
      'get_file',
      'list_join',
      'str_replace',
      'resource_facade',
      'Fn::Select',
      ...CFN_FUNCTIONS,
    ],
  },
  { date: '2014-10-16', removes: CFN_FUNCTIONS },
  { date: '2015-04-30', adds: ['repeat', 'digest'] },
  { date: '2015-10-15', adds: ['str_split'], removes: ['Fn::Select'] },
  { date: '2016-04-08', adds: ['map_merge'] },
  { date: '2016-10-14', alias: 'newton', adds: ['if', 'yaql', 'map_replace'] },
  { date: '2017-02-24', alias: 'ocata', adds: ['filter', 'str_replace_strict'] },
  {
    date: '2017-09-01',
    alias: 'pike',
    adds: ['make_url', 'list_concat', 'list_concat_unique', 'contains', 'str_replace_vstrict'],
  },
  { date: '2018-03-02', alias: 'queens' },
  { date: '2018-08-31', alias: 'rocky' },
  { date: '2021-04-16', alias: 'wallaby' },
] as const satisfies readonly Release[];

export type VersionDate = (typeof RELEASES)[number]['date'];

export interface TemplateVersion {
  /** Dates compare as strings, so `version.date >= '2016-10-14'` tests whether a feature is available. */
  readonly date: VersionDate;
  readonly alias: string | undefined;
  readonly functions: ReadonlySet<string>;
  /** Functions of earlier versions, which Heat still recognises in order to refuse them. */
  readonly removed: ReadonlySet<string>;
}

function versionAt(date: VersionDate): TemplateVersion {
  const history: readonly Release[] = RELEASES.filter((release) => release.date <= date);
  const removed = new Set(history.flatMap((release) => release.removes ?? []));
  const functions = new Set(
    history.flatMap((release) => release.adds ?? []).filter((name) => !removed.has(name)),
  );
  return { date, alias: history.at(-1)?.alias, functions, removed };
}

export const VERSIONS: readonly TemplateVersion[] = RELEASES.map(({ date }) => versionAt(date));
export const NEWEST_VERSION: TemplateVersion = versionAt('2021-04-16');
/** The version that brought `conditions`, `if` and `external_id`. */
export const CONDITIONS_SINCE: VersionDate = '2016-10-14';

export function findVersion(written: Data | undefined): TemplateVersion | undefined {
  if (typeof written !== 'string') return undefined;
  return VERSIONS.find(({ date, alias }) => written === date || written === alias);
}
