import { isHidden } from '../evaluate';
import { readOther } from '../model';
import { at, type Data, parse } from '../syntax';

export interface Secret {
  readonly parameter: string;
  /** The file that holds its value. */
  readonly path: string;
}

/** Where hidden parameters have values in files: as a default, or in an environment, whether it applies or not. */
export function secretsIn(files: readonly { path: string; text: string }[]): Secret[] {
  const declared = files
    .filter(({ text }) => text.includes('hidden'))
    .flatMap(({ path, text }) => {
      const reading = readOther(text);
      return reading.status === 'template'
        ? [...reading.template.parameters]
            .filter(([, definition]) => isHidden(definition))
            .map(([parameter, definition]) => ({ parameter, path, value: at(definition, 'default') }))
        : [];
    });
  const names = [...new Set(declared.map(({ parameter }) => parameter))];
  const given = files
    .filter(({ text }) => names.some((name) => text.includes(name)))
    .flatMap(({ path, text }) => {
      const parsed = parse(text);
      const data = parsed.ok ? parsed.document.root.data : undefined;
      if (at(data, 'heat_template_version') !== undefined) return [];
      return names.map((parameter) => ({
        parameter,
        path,
        value: at(at(data, 'parameters'), parameter) ?? at(at(data, 'parameter_defaults'), parameter),
      }));
    });
  return [...declared, ...given]
    .filter(({ value }) => isTelling(value))
    .map(({ parameter, path }) => ({ parameter, path }));
}

function isTelling(value: Data | undefined): boolean {
  return value !== undefined && value !== null && value !== '';
}
