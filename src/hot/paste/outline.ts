import { NEWEST_VERSION } from '../catalog';
import { Stack } from '../evaluate';
import { buildGraph, type Graph, type GraphNode } from '../graph';
import { readTemplate } from '../model';

/**
 * What can be told of a template that has lost its indentation, from the order of its words alone: which resources
 * it has, and which names each of them mentions. It is only ever drawn, never made into text.
 */

interface Found {
  readonly name: string;
  readonly type: string;
  /** The word that is its name. */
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
    const { referred, awaited } = mentionsIn(own);
    const metadata = { mentions: referred.filter(isOther).map((other) => ({ get_resource: other })) };
    return [name, { type, metadata, depends_on: awaited.filter(isOther) }] as const;
  });
  const data = { heat_template_version: NEWEST_VERSION.date, resources: Object.fromEntries(resources) };
  const { nodes, edges } = buildGraph(Stack.root(readTemplate(data), {}));
  // Without the properties, a card's facts and Heat's own dependencies would be those of the defaults.
  const bare = (node: GraphNode): GraphNode => ({ ...node, chips: [], count: undefined });
  return { nodes: nodes.map(bare), edges: edges.filter(({ kind }) => kind !== 'implicit') };
}

/** From the `resources:` on, without a diff's plus signs and with brackets as words of their own. */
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

/** Each `type:` belongs to a key that came after the last one, and that has a resource's key right beneath it. */
function resourcesIn(words: readonly string[]): Found[] {
  const { referred, awaited } = mentionsIn(words);
  const mentioned = new Set([...referred, ...awaited]);
  const nameAt = (index: number): string => unquoted(words[index]?.slice(0, -1));
  const found: Found[] = [];
  let candidates: number[] = [];
  let lastKey = -1;
  let lastType = -2;
  let members = 0;
  for (const [index, word] of words.entries()) {
    // After a lone #, any other key may be a name that follows its comment's empty last line.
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
    // A comment has no end any more, but its words are seldom a resource's keys.
    const isInComment = words[lastKey + 1]?.startsWith('#') && /^\p{Lu}+:$/u.test(word);
    if (!isInComment) lastKey = index;
  }
  return found;
}

/** The template's outputs are a map. Those among a resource's properties are a list. */
function endOfResources(words: readonly string[], from: number): number | undefined {
  const end = words.findIndex(
    (word, index) => index > from && word === 'outputs:' && !/^[-[]$/.test(words[index + 1] ?? ''),
  );
  return end === -1 ? undefined : end;
}

function mentionsIn(words: readonly string[]): { referred: string[]; awaited: string[] } {
  const referred: string[] = [];
  const awaited: string[] = [];
  for (const [index, word] of words.entries()) {
    if (words[index - 1] === '#') continue;
    const next = words[index + 1];
    const isList = next === '-' || next === '[';
    if (/^["']?(get_resource|get_attr|Ref|Fn::GetAtt)["']?:$/.test(word))
      referred.push(unquoted(words[index + (isList ? 2 : 1)]));
    else if (word === 'depends_on:' && !isList) awaited.push(unquoted(next));
    else if (word === 'depends_on:')
      for (let at = index + 1; /^[-[,]$/.test(words[at] ?? ''); at += 2)
        awaited.push(unquoted(words[at + 1]));
  }
  return { referred, awaited };
}

function unquoted(word = ''): string {
  return word.replace(/^["']|["']$/g, '');
}
