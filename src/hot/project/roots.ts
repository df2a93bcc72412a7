import { resolveFile } from '../model';
import { baseName, type Files } from './paths';
import { perText } from './per-text';
import { declaresVersion, guessRole } from './roles';

export interface RootCandidate {
  readonly path: string;
  /** The number of other templates that are reachable from this one. */
  readonly nests: number;
  /** Whether another file refers to this one. */
  readonly isNamed: boolean;
}

/** Patterns are used because parsing a thousand templates takes seconds, and a ranking tolerates a few mistakes. */
const NAME_IN_TEMPLATE = /\b(?:type|get_file|[Pp]ath|file)["']?:\s*["']?([^\s"',}]+\.\w+)/g;
const NAME_IN_ENVIRONMENT = /:\s+["']?([^\s"',}]+\.(?:yaml|template))\b/g;
const COMMENT_LINE = /^[ \t]*#.*/gm;

const ROOT_NAME = /^(main|root|top|master|stack|site|overcloud|heat|template)\.|(cluster|stack)\./i;
const SIDE_FOLDER = /(^|\/)(tests?|examples?|samples?|docs?|ci|fixtures|lib|nested|fragments|old)\//i;

/** Every template, the likeliest root first. */
export function rankRoots(files: Files): RootCandidate[] {
  const templates = new Set<string>();
  const names = new Map<string, string[]>();
  for (const [path, text] of files) {
    const role = guessRole(path, text);
    if (role === 'other' || text.trim() === '') continue;
    if (role === 'template') templates.add(path);
    const targets = namesIn(path, text).map((places) => places.find((each) => files.has(each)) ?? '');
    names.set(path, targets);
  }
  const named = new Set([...names].flatMap(([path, targets]) => targets.filter((target) => target !== path)));

  const ranked = Array.from(templates, (path) => {
    const reached = new Set([path]);
    for (const each of reached)
      for (const target of names.get(each) ?? []) if (templates.has(target)) reached.add(target);
    const candidate = { path, nests: reached.size - 1, isNamed: named.has(path) };
    return { candidate, scores: scoresOf(candidate, files.get(path) ?? '') };
  });
  return ranked
    .sort((a, b) => compareScores(a.scores, b.scores) || (a.candidate.path < b.candidate.path ? -1 : 1))
    .map(({ candidate }) => candidate);
}

/**
 * Returns the candidates that the user should choose among, or none if one is clearly best. A template that nests
 * nothing does not compete with one that does.
 */
export function ambiguousRoots(ranked: readonly RootCandidate[]): RootCandidate[] {
  const bestNests = (ranked[0]?.nests ?? 0) > 0;
  const rivals = ranked.filter(({ isNamed, nests }) => !isNamed && (nests > 0 || !bestNests));
  return rivals.length > 1 ? rivals : [];
}

/**
 * For each name of a file in a text, the paths that it may stand for, the likeliest first. Preprocessors name files from
 * the top, and files that were picked one by one have lost their folders.
 */
const namesIn = perText((path, text): string[][] => {
  const pattern = guessRole(path, text) === 'template' ? NAME_IN_TEMPLATE : NAME_IN_ENVIRONMENT;
  return Array.from(text.replace(COMMENT_LINE, '').matchAll(pattern), ([, written = '']) => [
    resolveFile(path, written),
    resolveFile('', written),
    baseName(written),
  ]);
});

const hasVersion = perText((_, text) => declaresVersion(text));

/** Returns scores in order of importance. Higher is better. */
function scoresOf({ path, nests, isNamed }: RootCandidate, text: string): number[] {
  return [
    Number(!isNamed),
    Number(nests > 0),
    Number(!SIDE_FOLDER.test(path)),
    Number(hasVersion(path, text)),
    Number(ROOT_NAME.test(baseName(path))),
    nests,
    -path.split('/').length,
    text.length,
  ];
}

function compareScores(a: readonly number[], b: readonly number[]): number {
  return a.map((score, index) => (b[index] ?? 0) - score).find((lead) => lead !== 0) ?? 0;
}
