import type { Piece } from '../../evaluate';
import { itemsOf } from '../../evaluate';
import { oncePer } from '../../model';
import { at, isMap, lineEnd, lineNumberOf, lineStart, type Path, parse } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { roleOf, usesOf, valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { rangeInScalar } from './queries/text';

const HEADER = '#cloud-config';
const NEAR_HEADER = /^\s*#[ !]*cloud[-_ ]?config[ \t]*\n/i;
/** What stands in for a part that is not known yet. */
const STAND_IN = 'x';
/** Many servers often share one file with different values, which would otherwise be parsed once for each. */
const MAX_VARIANTS = 8;

interface Fault {
  readonly message: string;
  readonly offset: number;
}

export const invalidCloudConfig: Rule = {
  id: 'invalid-cloud-config',
  summary: 'A #cloud-config text is not one that cloud-init can read.',
  *check(context) {
    const faults = new Map<string, Fault | undefined>();
    const variants = new Map<string, number>();
    for (const instance of withRole(context, 'server', 'config', 'multipart')) {
      const configs = cloudConfigsOf(instance);
      for (const config of configs.length === 0 || isFilledInLater(context, instance) ? [] : configs) {
        const { path, pieces, text, frame } = config;
        if (!faults.has(text)) {
          const count = (variants.get(frame) ?? 0) + 1;
          variants.set(frame, count);
          if (count <= MAX_VARIANTS) faults.set(text, faultOf(config));
        }
        const fault = faults.get(text);
        if (fault)
          yield {
            severity: 'warning',
            message: fault.message,
            ...place(context, path, pieces, fault.offset),
          };
      }
    }
  },
};

interface CloudConfig {
  readonly path: Path;
  readonly pieces: readonly Piece[];
  readonly text: string;
  /** The text without what was put into it. */
  readonly frame: string;
}

const cloudConfigsOf = oncePer((instance: CheckedResource): CloudConfig[] =>
  textsOf(instance).flatMap((steps) => {
    const path = instance.pathOf(steps);
    const pieces = instance.isWritten(steps) ? instance.resolved.stack.evaluator.pieces(path) : undefined;
    const text = pieces && textOf(pieces);
    if (!pieces || text === undefined || !NEAR_HEADER.test(text)) return [];
    return {
      path,
      pieces,
      text,
      frame: pieces.flatMap((piece) => (piece.substituted ? [] : piece.text)).join(''),
    };
  }),
);

const faultOf = oncePer(({ text }: CloudConfig) => faultIn(text));

/** A config that is the template of a `str_replace` need not be YAML until then. */
function isFilledInLater(context: RuleContext, instance: CheckedResource): boolean {
  return (
    roleOf(instance) === 'config' &&
    usesOf(context, instance.resource).some(({ path }) => path.at(-1) === 'template')
  );
}

function textsOf(instance: CheckedResource): Path[] {
  const role = roleOf(instance);
  if (role !== 'multipart') return [[role === 'server' ? 'user_data' : 'config']];
  return itemsOf(valuesOf(instance).parts).map((_, index) => ['parts', index, 'config']);
}

/** Undefined if an unknown part begins a line, where it could be any amount of YAML. */
function textOf(pieces: readonly Piece[]): string | undefined {
  let text = '';
  for (const piece of pieces) {
    if (piece.text === undefined && text.slice(text.lastIndexOf('\n') + 1).trim() === '') return undefined;
    text += piece.text ?? STAND_IN;
  }
  // A group replaces its index variable last. As many digits take its place here, which keeps every offset.
  return text.replaceAll('%index%', '1234567');
}

function faultIn(text: string): Fault | undefined {
  if (!text.trimStart().toLowerCase().startsWith(HEADER))
    return {
      message: `cloud-init does not recognise this first line. Write it as ${HEADER}.`,
      offset: text.indexOf('#'),
    };
  const parsed = parse(text);
  if (!parsed.ok) {
    const { start, message } = parsed.fault;
    const where = `Line ${lineNumberOf(text, start)} of this cloud-config is not valid YAML, so cloud-init skips all of it.`;
    return { message: `${where} ${message}`, offset: start };
  }
  const { data, start } = parsed.document.root;
  const message =
    'A cloud-config must be a map of settings, so cloud-init skips this one. Put commands under runcmd.';
  return data === null || isMap(data) ? undefined : { message, offset: start };
}

/** The line of the template that an offset of the built text comes from, if it is written here. */
function place(
  { template, document }: RuleContext,
  whole: Path,
  pieces: readonly Piece[],
  offset: number,
): Pick<Finding, 'path' | 'range'> {
  let rest = offset;
  for (const { text = STAND_IN, path } of pieces) {
    if (rest >= text.length) {
      rest -= text.length;
      continue;
    }
    const source = at(template.data, ...path);
    const pieceStart = typeof source === 'string' ? source.indexOf(text) : -1;
    const line = text.slice(lineStart(text, rest), lineEnd(text, rest));
    const start = pieceStart + lineStart(text, rest) + line.length - line.trimStart().length;
    return { path, range: pieceStart === -1 ? undefined : rangeInScalar(document, path, start, line.trim()) };
  }
  return { path: whole };
}
