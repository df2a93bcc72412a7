import { detectLostIndentation, read, SECTIONS } from '../model';
import { at, children, type Data, type Document, visit } from '../syntax';
import { joined } from '../words';
import { diff, partialDiff } from './layers/diff';
import { fence } from './layers/fence';
import { heredoc } from './layers/heredoc';
import { sharedIndent, sharedIndentBelowFirstLine } from './layers/indent';
import { INVISIBLE, invisibles } from './layers/invisibles';
import { findAnchor, type PasteLayer, type Unwrapped } from './layers/layer';
import { lineNumbers, lineNumbersOnOwnLines } from './layers/line-numbers';
import { closingMarker, proseAbove, proseBelow } from './layers/prose';
import { emailQuote } from './layers/quote';

export interface CleanedPaste {
  readonly text: string;
  /** What was removed, in words that can follow "Removed". It is empty if the text is unchanged. */
  readonly removed: readonly string[];
}

/**
 * The first layer that applies is taken as the outermost. Layers with unmistakable markers come before those
 * that are recognised by heuristics.
 */
const LAYERS: readonly PasteLayer[] = [
  diff,
  fence,
  heredoc,
  emailQuote,
  lineNumbers,
  sharedIndent,
  lineNumbersOnOwnLines,
  proseAbove,
  proseBelow,
  closingMarker,
  sharedIndentBelowFirstLine,
  invisibles,
];

const OPENING = new RegExp(`^(---(?! \\w)|[%{&!?"'<]|(${SECTIONS.join('|')})\\s*:)`);

/** Removing a layer takes one pass over the text, so this limit keeps the total time linear. */
const MAX_LAYERS = 24;

/**
 * Removes what a template picks up on a web page or in an email, one layer at a time, and stops before any
 * step that would be a guess. A text that is already a valid template is returned unchanged. The text must
 * have LF line ends.
 */
export function cleanPaste(pasted: string): CleanedPaste {
  let text = pasted;
  const removed = new Set<string>();
  for (let depth = 0; depth < MAX_LAYERS; depth++) {
    // Only the original text gets the shortcut for plain templates, which would cost a parse for every layer.
    const unwrapped = depth === 0 ? removeOuterLayer(text) : tryLayers(text);
    if (!unwrapped || unwrapped.guess) break;
    text = unwrapped.lines.join('\n');
    for (const words of unwrapped.removed) removed.add(words);
  }
  return { text, removed: [...removed] };
}

export function describeCleaning({ removed }: CleanedPaste): string {
  return `Removed ${joined(removed)}.`;
}

/** Returns the text without its outermost layer, or undefined if it has none. */
export function removeOuterLayer(text: string): Unwrapped | undefined {
  // Most texts are plain templates, for which there is no need to examine each line.
  return /^heat_template_version:/m.test(text) && isCleanTemplate(text) ? undefined : tryLayers(text);
}

function tryLayers(text: string): Unwrapped | undefined {
  const lines = text.split('\n');
  const anchor = findAnchor(lines);
  if (anchor === undefined) return partialDiff(lines);
  for (const layer of LAYERS) {
    const unwrapped = layer({ lines, anchor });
    if (!unwrapped) continue;
    // Heat's loader accepts YAML that is indented as a whole, but the openstack client strips the indentation
    // of the first line and then fails.
    const isIndentedYaml = layer === sharedIndent && !/^\s*\{/.test(text);
    return detectLostIndentation(text) || (!isIndentedYaml && isCleanTemplate(text)) ? undefined : unwrapped;
  }
  return undefined;
}

/**
 * Whether a text is a template that needs no cleaning. Parsing alone does not tell, because a title with a
 * colon, or indentation by non-breaking spaces, still parses, but into nonsense.
 */
function isCleanTemplate(text: string): boolean {
  // Most wrappers are evident from the first line that is not blank or a comment, which saves a parse.
  if (!OPENING.test(/^[ \t]*([^\s#].*)/m.exec(text)?.[1] ?? '')) return false;
  const reading = read(text);
  if (reading.status !== 'template') return false;
  const sections: readonly unknown[] = SECTIONS;
  return (
    children(reading.template.data).every(([key]) => sections.includes(key)) &&
    !(INVISIBLE.test(text) && hasInvisibleSyntax(reading.document))
  );
}

/** Whether an invisible character is in a key, or in a value that Heat interprets, such as a type. */
function hasInvisibleSyntax({ root }: Document): boolean {
  let isInKey = false;
  visit(root, (node) => {
    if (node.kind !== 'map') return;
    isInKey ||= node.members.some(
      ({ key, name }) =>
        key.kind === 'scalar' &&
        key.style === 'plain' &&
        INVISIBLE.test(name.replace(/(?<=[^\s:-])\s(?=\S)/g, '')),
    );
  });
  const bodies = ['parameters', 'resources'].flatMap((section) =>
    children(at(root.data, section)).map(([, body]) => body),
  );
  const words: (Data | undefined)[] = [
    at(root.data, 'heat_template_version'),
    ...bodies.flatMap((body) => [body, at(body, 'type'), at(body, 'properties')]),
  ];
  return isInKey || words.some((word) => typeof word === 'string' && INVISIBLE.test(word));
}
