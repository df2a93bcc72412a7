import { templateDataIn } from '../model';
import { children, type Data, isMap, type Refusal, refuse } from '../syntax';
import { alignedWith } from './align';
import type { StackContent } from './content';
import { filesInUse, nestedTemplates } from './files-in-use';
import { type PatchUpdate, patchFor } from './patch';
import { environmentsIn, valuesKeptBy, withoutMasks } from './sent-values';
import { contentOf, type StoredStack, withheldIn } from './stored';
import { dataIn, filterEntries } from './texts';

/** An update that replaces everything that the stack had. */
export interface FullUpdate {
  readonly ok: true;
  readonly content: StackContent;
}

/**
 * Plans an update. A full replacement is exact but resets every value that it lacks, so a patch is used when a hidden
 * value has to stay. `pinned` names the hidden values that stay even though an environment sets them.
 */
export function updateFor(
  wanted: StackContent,
  stored: StoredStack,
  pinned: readonly string[] = [],
): FullUpdate | PatchUpdate | Refusal {
  const content = alignedWith(contentOf(stored), withoutMasks(wanted));
  const broken = environmentsIn(content).find(({ data }) => !isMap(data));
  if (broken) return refuse(`${broken.file} is not an environment. ${broken.fault?.message ?? ''}`.trim());

  const withheld = withheldIn(stored);
  const kept = valuesKeptBy(content, {
    ...withheld,
    pinned: pinned.filter((name) => withheld.parameters.includes(name)),
  });
  if (kept.parameters.length + kept.defaults.length > 0) return patchFor(content, stored, kept);
  return {
    ok: true,
    content: { ...content, files: { ...filesOfInlineTemplates(content, stored), ...content.files } },
  };
}

/**
 * An OS::Heat::Stack's template may be an inline string. No client collects its files, so the stored ones are kept.
 */
function filesOfInlineTemplates(content: StackContent, { files }: StoredStack): StackContent['files'] {
  const keys = new Set(
    [content.template, ...nestedTemplates(content)]
      .flatMap((text) => inlineTemplates(dataIn(text)))
      .flatMap((template) => [...filesInUse({ template, files, environments: [], parameters: {} }).keys()]),
  );
  return filterEntries(files, (key) => keys.has(key));
}

function inlineTemplates(data: Data | undefined): string[] {
  if (typeof data === 'string') return isMap(templateDataIn(data)) ? [data] : [];
  return children(data).flatMap(([, child]) => inlineTemplates(child));
}
