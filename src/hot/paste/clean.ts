import { flattening, read, SECTIONS } from '../model';
import { at, children, type Data, type Document, visit } from '../syntax';
import { joined } from '../words';
import { diff, partOfAFile } from './layers/diff';
import { fence } from './layers/fence';
import { gutter, numberLines } from './layers/gutter';
import { heredoc } from './layers/heredoc';
import { INVISIBLE, invisibles } from './layers/invisibles';
import { findAnchor, type Layer, type Peeled } from './layers/layer';
import { margin, marginBelowFirstLine } from './layers/margin';
import { afterword, closingMarker, foreword } from './layers/prose';
import { quote } from './layers/quote';

export interface Cleaned {
  readonly text: string;
  /** What was taken out, in words that can follow "Removed". Empty if the text is as it came. */
  readonly removed: readonly string[];
}

/** The first that applies is the outermost. Those with marks of their own come before those that go by looks. */
const LAYERS: readonly Layer[] = [
  diff,
  fence,
  heredoc,
  quote,
  gutter,
  margin,
  numberLines,
  foreword,
  afterword,
  closingMarker,
  marginBelowFirstLine,
  invisibles,
];

const OPENING = new RegExp(`^(---(?! \\w)|[%{&!?"'<]|(${SECTIONS.join('|')})\\s*:)`);

/** Each layer is one pass over the text, so this keeps the whole linear. */
const MAX_LAYERS = 24;

/**
 * Takes off what a template picks up on a page or in a mail, layer by layer, and stops short of any guess.
 * One that reads as it is stays exactly as it is. The text has LF line ends.
 */
export function cleanPaste(pasted: string): Cleaned {
  let text = pasted;
  const removed = new Set<string>();
  for (let depth = 0; depth < MAX_LAYERS; depth++) {
    // What has come out of a wrapper is not parsed just to learn that it is plain.
    const peeled = depth === 0 ? peel(text) : peelByLayers(text);
    if (!peeled || peeled.guess) break;
    text = peeled.lines.join('\n');
    for (const words of peeled.removed) removed.add(words);
  }
  return { text, removed: [...removed] };
}

export function describeCleaning({ removed }: Cleaned): string {
  return `Removed ${joined(removed)}.`;
}

/** The text without its outermost layer, if it has one. */
export function peel(text: string): Peeled | undefined {
  // Most texts are plain templates, which are spared a look at each of their lines.
  return /^heat_template_version:/m.test(text) && isSound(text) ? undefined : peelByLayers(text);
}

function peelByLayers(text: string): Peeled | undefined {
  const lines = text.split('\n');
  const anchor = findAnchor(lines);
  if (anchor === undefined) return partOfAFile(lines);
  for (const layer of LAYERS) {
    const peeled = layer({ lines, anchor });
    if (!peeled) continue;
    // Heat's loader takes YAML with a margin, but the openstack client strips the first line's share and fails.
    const isIndentedYaml = layer === margin && !/^\s*\{/.test(text);
    return flattening(text) || (!isIndentedYaml && isSound(text)) ? undefined : peeled;
  }
  return undefined;
}

/** A title with a colon, or indentation by no-break spaces, still parses, but into nonsense. */
function isSound(text: string): boolean {
  // Most wrappers show in the first line that counts, and are spared a parse.
  if (!OPENING.test(/^[ \t]*([^\s#].*)/m.exec(text)?.[1] ?? '')) return false;
  const reading = read(text);
  if (reading.status !== 'template') return false;
  const sections: readonly unknown[] = SECTIONS;
  return (
    children(reading.template.data).every(([key]) => sections.includes(key)) &&
    !(INVISIBLE.test(text) && hasInvisibleSyntax(reading.document))
  );
}

/** Whether an invisible character is where Heat looks for a key or for one of its own words. */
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
