import { isHidden } from '../evaluate';
import type { WithheldValues } from '../model';
import { at, equal } from '../syntax';
import type { StackContent } from './content';
import { nestedTemplates } from './files-in-use';
import { valuesKeptBy, valuesSentBy } from './sent-values';
import { dataIn, mapOf } from './texts';

/** What an update does to each hidden parameter, by name. */
export interface HiddenValueChanges {
  readonly kept: readonly string[];
  readonly sent: readonly string[];
  /** The stack was given no value for these parameters, so they change along with their template's default. */
  readonly newDefaults: readonly string[];
}

export function hiddenValueChanges(
  stack: StackContent,
  content: StackContent,
  withheld: WithheldValues,
): HiddenValueChanges {
  const definitionsIn = (template: string) => mapOf(at(dataIn(template), 'parameters'));
  const [before, now] = [definitionsIn(stack.template), definitionsIn(content.template)];
  const nested = nestedTemplates(content).map(definitionsIn);
  const { typed, parameters, defaults } = valuesSentBy(content, withheld.pinned);
  const kept = valuesKeptBy(content, withheld);
  const isWithheld = (name: string): boolean => [...withheld.parameters, ...withheld.defaults].includes(name);

  const changeOf = (name: string): keyof HiddenValueChanges => {
    if (kept.parameters.includes(name)) return 'kept';
    if ([typed, parameters, defaults].some((values) => Object.hasOwn(values, name))) return 'sent';
    if (kept.defaults.includes(name)) return 'kept';
    const former = valuesSentBy(stack);
    const value = at(former.parameters, name) ?? at(former.defaults, name) ?? at(before, name, 'default');
    return equal(value, at(now, name, 'default')) ? 'kept' : 'newDefaults';
  };
  const ofRoot = Object.keys(now).filter(
    (name) => isWithheld(name) || isHidden(at(before, name)) || isHidden(at(now, name)),
  );
  const ofNested = withheld.defaults.filter(
    (name) => !ofRoot.includes(name) && nested.some((definitions) => Object.hasOwn(definitions, name)),
  );
  const changes: Record<keyof HiddenValueChanges, string[]> = { kept: [], sent: [], newDefaults: [] };
  for (const name of ofRoot) changes[changeOf(name)].push(name);
  for (const name of ofNested) changes[kept.defaults.includes(name) ? 'kept' : 'sent'].push(name);
  return changes;
}
