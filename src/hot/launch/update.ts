import { mergeEnvironments, readEnvironment, readTemplate } from '../model';
import { type DataMap, isMap, type Refusal, refuse } from '../syntax';
import { fileIn, type StackContent } from './content';
import { withKeysOf } from './keys';
import { type Patch, patchFor } from './patch';
import { contentOf, type StoredStack, unmasked, withheldIn } from './stored';
import { dataIn, mapOf } from './texts';

/** The content takes the place of all that the stack had. */
export interface Replacement {
  readonly ok: true;
  readonly content: StackContent;
}

/** A replacement is exact, but resets every value that it lacks. So it is a patch if a hidden value has to stay. */
export function updateFor(wanted: StackContent, stored: StoredStack): Replacement | Patch | Refusal {
  const content = withKeysOf(contentOf(stored), wanted);
  const environments = content.environments.map((key) =>
    readEnvironment(key, (path) => fileIn(content, path)),
  );
  const broken = environments.find(({ data }) => !isMap(data));
  if (broken) return refuse(`${broken.file} is not an environment. ${broken.fault?.message ?? ''}`.trim());

  const merged = mergeEnvironments(environments, readTemplate(mapOf(dataIn(content.template))));
  const given = {
    sections: environments.map(({ data }) => mapOf(data)),
    typed: unmasked(content.parameters as DataMap),
    parameters: unmasked(Object.fromEntries(merged.parameters)),
    defaults: unmasked(Object.fromEntries(merged.defaults)),
  };
  const values = { ...given.defaults, ...given.typed, ...given.parameters };
  const kept = withheldIn(stored).filter((name) => !Object.hasOwn(values, name));
  return kept.length === 0 ? { ok: true, content } : patchFor(content, given, stored, kept);
}
