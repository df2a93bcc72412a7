import { fieldSchema } from '../../catalog';
import type { Piece } from '../../evaluate';
import { CLOUD_CONFIG_HEADER, CLOUD_CONFIG_SCHEMA } from '../../kinds/heat/cloud-config';
import { oncePer } from '../../model';
import { isMap, lineNumberOf, memberAt, type Path, parse } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { roleOf, usesOf, valuesOf, withRole, writtenFor } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { settingFaults } from './queries/cloud-config-faults';
import { userDataPlaces, withUnknownParts, yamlTextOf } from './queries/cloud-init';
import { placeInPieces, STAND_IN } from './queries/text';

const NEAR_HEADER = /^\s*#[ !]*cloud[-_ ]?config[ \t]*\r?\n/i;
/** Many servers often share one file with different values, which would otherwise be parsed once for each. */
const MAX_VARIANTS = 8;

interface Fault {
  readonly message: string;
  readonly offset: number;
}

export const invalidCloudConfig: Rule = {
  id: 'invalid-cloud-config',
  summary: 'A cloud-config is not one that cloud-init can read.',
  *check(context) {
    for (const instance of withRole(context, 'cloud-config')) yield* settingFindings(context, instance);
    const faults = new Map<string, readonly Fault[]>();
    const variants = new Map<string, number>();
    for (const instance of withRole(context, 'server', 'config', 'multipart')) {
      const configs = cloudConfigsOf(instance);
      for (const config of configs.length === 0 || isFilledInLater(context, instance) ? [] : configs) {
        const { path, pieces, text, frame } = config;
        if (!faults.has(text)) {
          const count = (variants.get(frame) ?? 0) + 1;
          variants.set(frame, count);
          if (count <= MAX_VARIANTS) faults.set(text, faultsOf(config));
        }
        for (const { message, offset } of faults.get(text) ?? [])
          yield { severity: 'warning', message, ...(placeInPieces(context, pieces, offset) ?? { path }) };
      }
    }
  },
};

const settingFaultsOf = oncePer((instance: CheckedResource) =>
  settingFaults(valuesOf(instance).cloud_config),
);

function settingFindings(context: RuleContext, instance: CheckedResource): Finding[] {
  return settingFaultsOf(instance).map(({ steps, message, meant }) => {
    const place = ['cloud_config', ...steps];
    const path = instance.pathOf(place);
    const isPlainText = typeof writtenFor(context, instance, place) === 'string';
    return {
      severity: 'warning',
      message,
      path,
      onKey: true,
      fix:
        meant && isPlainText
          ? { label: 'Make it a list', changes: [{ op: 'set', path, value: meant }], risk: 'changes-stack' }
          : undefined,
    };
  });
}

interface CloudConfig {
  readonly path: Path;
  readonly pieces: readonly Piece[];
  readonly text: string;
  /** The text without what was put into it. */
  readonly frame: string;
}

const cloudConfigsOf = oncePer((instance: CheckedResource): CloudConfig[] =>
  userDataPlaces(instance).flatMap((steps) => {
    const path = instance.pathOf(steps);
    const pieces = instance.isWritten(steps) ? instance.resolved.stack.evaluator.pieces(path) : undefined;
    const text = pieces && yamlTextOf(pieces);
    if (!pieces || text === undefined || !NEAR_HEADER.test(text)) return [];
    return {
      path,
      pieces,
      text,
      frame: pieces.flatMap((piece) => (piece.substituted ? [] : piece.text)).join(''),
    };
  }),
);

const faultsOf = oncePer(({ text, pieces }: CloudConfig): readonly Fault[] => {
  const replaced = replacedKey(pieces);
  return replaced ? [replaced] : faultsIn(text);
});

/** A config that is the template of a `str_replace` need not be YAML until then. */
function isFilledInLater(context: RuleContext, instance: CheckedResource): boolean {
  return (
    roleOf(instance) === 'config' &&
    usesOf(context, instance.resource).some(({ path }) => path.at(-1) === 'template')
  );
}

/** Finds a key of `str_replace` that is also a setting of the text, as when a block has slipped beneath `params`. */
function replacedKey(pieces: readonly Piece[]): Fault | undefined {
  let offset = 0;
  for (const [index, { text = STAND_IN, path, substituted }] of pieces.entries()) {
    const key = substituted && path.at(-2) === 'params' ? String(path.at(-1)) : '';
    const standsAsKey = pieces[index - 1]?.text?.endsWith('\n') && pieces[index + 1]?.text?.startsWith(':');
    const setting = standsAsKey ? fieldSchema(CLOUD_CONFIG_SCHEMA.fields, key) : undefined;
    if (setting && text !== key) {
      const advice = setting.item
        ? 'Move its items into the template'
        : `Use a key with delimiters, such as __${key}__`;
      return {
        message: `The key ${key} of params also replaces this cloud-config’s own ${key}, which breaks it. ${advice}.`,
        offset,
      };
    }
    offset += text.length;
  }
  return undefined;
}

function faultsIn(text: string): Fault[] {
  if (!text.trimStart().toLowerCase().startsWith(CLOUD_CONFIG_HEADER)) {
    const message = `cloud-init does not recognise this first line. Write it as ${CLOUD_CONFIG_HEADER}.`;
    return [{ message, offset: text.indexOf('#') }];
  }
  const parsed = parse(text);
  if (!parsed.ok) {
    const { start, message } = parsed.fault;
    const where = `Line ${lineNumberOf(text, start)} of this cloud-config is not valid YAML, so cloud-init skips all of it.`;
    return [{ message: `${where} ${message}`, offset: start }];
  }
  const { root } = parsed.document;
  if (root.data !== null && !isMap(root.data)) {
    const message =
      'A cloud-config must be a map of settings, so cloud-init skips this one. Put commands under runcmd.';
    return [{ message, offset: root.start }];
  }
  return settingFaults(withUnknownParts(root.data)).map(({ steps, message }) => {
    const offset = memberAt(root, steps)?.start ?? root.start;
    return { message: `Line ${lineNumberOf(text, offset)} of this cloud-config: ${message}`, offset };
  });
}
