import { NEWEST_VERSION } from '../catalog';
import { buildGraph, type Graph, type GraphNode } from '../graph';
import { readTemplate } from '../model';
import { Stack } from '../stack';

/**
 * Recovers, from the order of words alone, which resources a template without indentation has and which of
 * them refer to each other. The result is a guess, so it is only drawn and never turned into text.
 */

interface RecoveredResource {
  readonly name: string;
  readonly type: string;
  /** The index of the word that is the resource's name. */
  readonly start: number;
}

const RESOURCE_KEY =
  /^(type|properties|metadata|depends_on|condition|deletion_policy|update_policy|external_id|description):$/;
/** Keys under which a group defines its member, which looks just like a resource. */
const MEMBER_KEY = /^(resource_def|resource):$/;
const RESOURCE_TYPE = /^\w+(::[\w.-]+)+$|\.(yaml|template)$/;

export function recoverOutline(text: string): Graph {
  const words = wordsOf(text);
  const found = resourcesIn(words);
  const names = new Set(found.map(({ name }) => name));
  const resources = found.map(({ name, type, start }, index) => {
    const own = words.slice(start + 1, found[index + 1]?.start ?? endOfResources(words, start));
    const isOther = (other: string): boolean => other !== name && names.has(other);
    const { referred, dependencies } = mentionsIn(own);
    const metadata = { mentions: referred.filter(isOther).map((other) => ({ get_resource: other })) };
    return [name, { type, metadata, depends_on: dependencies.filter(isOther) }] as const;
  });
  const data = { heat_template_version: NEWEST_VERSION.date, resources: Object.fromEntries(resources) };
  const { nodes, edges } = buildGraph(Stack.root(readTemplate(data), {}));
  // The properties are missing, so chips, counts and implicit dependencies would only show the defaults.
  const bare = (node: GraphNode): GraphNode => ({ ...node, chips: [], count: undefined });
  return { nodes: nodes.map(bare), edges: edges.filter(({ kind }) => kind !== 'implicit') };
}

/** Splits the text after `resources:` into words, without a diff's plus signs. Each bracket is a word. */
function wordsOf(text: string): string[] {
  const words = text
    .split(/\s+|([[\]{},])/)
    .map((word) => word?.replace(/^\+/, ''))
    .filter(Boolean);
  const start = words.indexOf('resources:');
  const nextFile = words.findIndex(
    (word, index) => index > start && word === 'diff' && words[index + 1] === '--git',
  );
  return words.slice(start + 1, nextFile === -1 ? undefined : nextFile);
}

/**
 * Finds the resources by their `type:` keys. A resource's name is a key that comes after the previous
 * resource's type, and that is directly followed by one of a resource's own keys.
 */
function resourcesIn(words: readonly string[]): RecoveredResource[] {
  const { referred, dependencies } = mentionsIn(words);
  const mentioned = new Set([...referred, ...dependencies]);
  const nameAt = (index: number): string => unquoted(words[index]?.slice(0, -1));
  const found: RecoveredResource[] = [];
  let candidates: number[] = [];
  let lastKey = -1;
  let lastType = -2;
  let members = 0;
  for (const [index, word] of words.entries()) {
    // After a lone #, only a resource's own keys count as commented out. Another key may be a name that
    // follows the empty last line of a comment.
    const isCommentedOut = words[index - 1] === '#' && RESOURCE_KEY.test(word);
    if (!word.endsWith(':') || isCommentedOut) continue;
    const parent = words[lastKey] ?? '';
    const opensParent =
      RESOURCE_KEY.test(word) && (lastKey === index - 1 || /^[#{&]/.test(words[lastKey + 1] ?? ''));
    if (opensParent && MEMBER_KEY.test(parent)) members++;
    else if (opensParent && members === 0 && !RESOURCE_KEY.test(parent) && lastKey !== -1)
      candidates.push(lastKey);

    const type = word === 'type:' ? unquoted(words[index + 1]) : '';
    if (type && members > 0 && (RESOURCE_TYPE.test(type) || opensParent)) members--;
    else if (RESOURCE_TYPE.test(type)) {
      const start =
        candidates.find((candidate) => candidate === lastKey) ??
        candidates.find((candidate) => candidate === lastType + 2) ??
        candidates.findLast((candidate) => mentioned.has(nameAt(candidate))) ??
        candidates.at(-1);
      if (start !== undefined) found.push({ name: nameAt(start), type, start });
      [candidates, lastType] = [[], index];
    }
    // Without line breaks a comment has no end, so a word such as `TODO:` after a # is not taken for a key.
    const isInComment = words[lastKey + 1]?.startsWith('#') && /^\p{Lu}+:$/u.test(word);
    if (!isInComment) lastKey = index;
  }
  return found;
}

/** Finds the `outputs` section, which is a map. A resource's `outputs` property is a list, and is skipped. */
function endOfResources(words: readonly string[], from: number): number | undefined {
  const end = words.findIndex(
    (word, index) => index > from && word === 'outputs:' && !/^[-[]$/.test(words[index + 1] ?? ''),
  );
  return end === -1 ? undefined : end;
}

function mentionsIn(words: readonly string[]): { referred: string[]; dependencies: string[] } {
  const referred: string[] = [];
  const dependencies: string[] = [];
  for (const [index, word] of words.entries()) {
    if (words[index - 1] === '#') continue;
    const next = words[index + 1];
    const isList = next === '-' || next === '[';
    if (/^["']?(get_resource|get_attr|Ref|Fn::GetAtt)["']?:$/.test(word))
      referred.push(unquoted(words[index + (isList ? 2 : 1)]));
    else if (word === 'depends_on:' && !isList) dependencies.push(unquoted(next));
    else if (word === 'depends_on:')
      for (let at = index + 1; /^[-[,]$/.test(words[at] ?? ''); at += 2)
        dependencies.push(unquoted(words[at + 1]));
  }
  return { referred, dependencies };
}

function unquoted(word = ''): string {
  return word.replace(/^["']|["']$/g, '');
}
