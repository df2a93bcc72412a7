import { fieldSchema } from '../../catalog';
import { entryOf, itemsOf, partAt } from '../../evaluate';
import { CLOUD_CONFIG_HEADER, CLOUD_CONFIG_SCHEMA } from '../../kinds/heat/cloud-config';
import { oncePer } from '../../model';
import type { Path } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { roleOf, usesOf, valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { stretchesOf, userDataPlaces } from './queries/cloud-init';
import { STAND_IN } from './queries/text';

/** Matches white space or comments before the line that says what a text is, unless the first line says so too. */
const LATE_HEADER =
  /^(?!#!|#cloud-|#include|#ps1|#part-handler|## ?template:)(?:[ \t]*(?:#.*)?\r?\n){1,50}?[ \t]*(?:#!\/|#cloud-config\s)|^[ \t]+#!/i;

export const unrunnableScript: Rule = {
  id: 'unrunnable-script',
  summary: 'A script has Windows line ends, or a first line that does not say what it is.',
  *check(context) {
    for (const instance of withRole(context, 'server', 'config', 'multipart', 'cloud-config')) {
      const findings = findingsIn(instance);
      if (findings.length > 0 && isDelivered(context, instance)) yield* findings;
    }
  },
};

const findingsIn = oncePer((instance: CheckedResource): Finding[] => {
  const values = valuesOf(instance);
  const isFile = roleOf(instance) === 'cloud-config';
  const places: Path[] = isFile
    ? itemsOf(entryOf(values.cloud_config, 'write_files')).map((_, index) => [
        'cloud_config',
        'write_files',
        index,
        'content',
      ])
    : userDataPlaces(instance);
  return places.flatMap((steps) => {
    const text = stretchesOf(partAt(values, steps))
      .map((piece) => piece.text ?? STAND_IN)
      .join('');
    const isRaw = values.user_data_format === 'RAW';
    // A file that is written may be run in a way that needs no `#!`.
    const message = encodingFault(text) ?? (isFile ? undefined : firstLineFault(text, isRaw));
    return message ? { severity: 'warning', message, path: instance.pathOf(steps), onKey: true } : [];
  });
});

/** False for a config that is unused, or is only read as a piece of another text. */
function isDelivered(context: RuleContext, instance: CheckedResource): boolean {
  return (
    roleOf(instance) !== 'config' ||
    usesOf(context, instance.resource).some(
      ({ via, path }) => via !== 'get_attr' || path.at(-1) === 'user_data',
    )
  );
}

function encodingFault(text: string): string | undefined {
  if (/^\ufeff\s*(?:#!|#cloud-config)/.test(text))
    return 'This starts with a byte order mark, so the server does not recognise its first line. Save the file as UTF-8 without a BOM.';
  return text.startsWith('#!') && text.includes('\r\n')
    ? 'This script has Windows line ends (CRLF). A shell takes each CR as part of a command, and only some routes to the server convert them. Save the file with LF line ends.'
    : undefined;
}

function firstLineFault(text: string, isRaw: boolean): string | undefined {
  // cloud-init skips white space before the header of a cloud-config.
  if (text.trimStart().startsWith(CLOUD_CONFIG_HEADER)) return undefined;
  if (LATE_HEADER.test(text))
    return `Something stands before the #! or ${CLOUD_CONFIG_HEADER} of this text, so the server does not run it. Make that its first characters.`;
  // An appliance may read settings of its own, such as hostname, but hardly one of cloud-init's lists.
  const firstKey = isRaw ? /^(\w+):\s/.exec(text)?.[1] : undefined;
  return firstKey !== undefined && fieldSchema(CLOUD_CONFIG_SCHEMA.fields, firstKey)?.item
    ? `cloud-init ignores settings that do not follow the line ${CLOUD_CONFIG_HEADER}. Add that line.`
    : undefined;
}
