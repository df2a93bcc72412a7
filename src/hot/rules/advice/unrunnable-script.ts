import { entryOf, itemsOf, partAt } from '../../evaluate';
import { oncePer } from '../../model';
import type { Path } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { ownerOf, roleOf, usesOf, valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { stretchesOf, userDataPlaces } from './queries/cloud-init';
import { STAND_IN } from './queries/text';

/** How a text gets onto the server, which decides whether anything mends its line ends on the way. */
type Delivery = 'as-it-is' | 'cloud-init' | 'mime' | 'mime-and-cloud-init';

interface Script {
  readonly steps: Path;
  readonly text: string;
  /** It is written by `write_files`, and may be run in a way that needs no `#!`. */
  readonly isFile: boolean;
}

export const unrunnableScript: Rule = {
  id: 'unrunnable-script',
  summary: 'A script has Windows line ends, or something before its #!.',
  *check(context) {
    for (const instance of withRole(context, 'server', 'config', 'multipart', 'cloud-config')) {
      for (const script of suspectsIn(instance)) {
        const delivery = script.isFile ? 'as-it-is' : deliveryOf(context, instance);
        const fault = delivery && faultIn(script, delivery);
        if (fault) yield { ...fault, path: instance.pathOf(script.steps), onKey: true };
      }
    }
  },
};

const suspectsIn = oncePer((instance: CheckedResource): Script[] => {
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
    const isSuspect =
      /^(?:\s+#!|\ufeff#cloud-config)/.test(text) || (text.startsWith('#!') && text.includes('\r\n'));
    return isSuspect ? { steps, text, isFile } : [];
  });
});

/** Undefined for a config that is only read as a piece of another text. */
function deliveryOf(context: RuleContext, instance: CheckedResource): Delivery | undefined {
  const role = roleOf(instance);
  if (role === 'multipart') return 'mime-and-cloud-init';
  if (role === 'server') {
    const format = valuesOf(instance).user_data_format;
    if (format === 'HEAT_CFNTOOLS') return 'mime';
    return format === 'RAW' ? 'cloud-init' : 'mime-and-cloud-init';
  }
  const users = usesOf(context, instance.resource).flatMap((use) =>
    use.via === 'get_attr' && use.path.at(-1) !== 'user_data' ? [] : roleOf(ownerOf(context, use)),
  );
  if (users.includes('deployment') || users.includes('deployment-group')) return 'as-it-is';
  if (users.includes('multipart')) return 'mime-and-cloud-init';
  return users.length > 0 ? 'cloud-init' : undefined;
}

function faultIn(
  { text, isFile }: Script,
  delivery: Delivery,
): Pick<Finding, 'severity' | 'message'> | undefined {
  if (text.startsWith('\ufeff'))
    return {
      severity: 'warning',
      message:
        'This starts with a byte order mark, so the server does not recognise its first line. Save the file as UTF-8 without a BOM.',
    };
  if (!text.startsWith('#!'))
    return isFile
      ? undefined
      : {
          severity: 'warning',
          message:
            'This script has white space before its #!, so the server cannot run it. Make #! its first characters.',
        };
  // Python's MIME writer changes the line ends of ASCII text, and cloud-init those of a script whose first line has CRLF.
  const isMended =
    (delivery.includes('mime') && !/[\x80-\uffff]/.test(text)) ||
    (delivery.includes('cloud-init') && /^[^\n]*\r\n/.test(text));
  const harm = isMended
    ? 'It runs only because Heat or cloud-init converts them on this route'
    : 'The server takes each CR as part of a command, so the script fails';
  return {
    severity: isMended ? 'hint' : 'warning',
    message: `This script has Windows line ends (CRLF). ${harm}. Save the file with LF line ends.`,
  };
}
