/** What the page knows of the linked stack's hidden values, which Heat never gives back. */
import { deepEqual } from 'fast-equals';
import { mergeEnvironments, readEnvironment, readTemplate, type WithheldValues } from '../../hot/model';
import type { DataMap } from '../../hot/syntax';
import { useChanges } from '../changes/state';
import { callCloud } from './connection';
import type { StackLink } from './link';
import { givenValues, pickValues } from './outgoing';
import { useCloud } from './state';
import { useWatch } from './watch';

/** Hidden values by name: the root's as they would be typed, and those in `parameter_defaults`. */
export interface KnownSecrets {
  readonly parameters: Readonly<Record<string, string>>;
  readonly defaults: DataMap;
}

export const NO_SECRETS: KnownSecrets = { parameters: {}, defaults: {} };

/**
 * Marks the hidden values that the user typed as pinned: the stack keeps them, and they override the environments.
 */
export function withPinned(withheld: WithheldValues, typed: readonly string[]): WithheldValues {
  return { ...withheld, pinned: withheld.parameters.filter((name) => typed.includes(name)) };
}

/**
 * Returns the hidden values that are known because this workspace last sent them. A reload forgets the typed ones.
 */
export function knownSecrets({ id, typed }: StackLink, withheld: WithheldValues): KnownSecrets {
  const { baseline, values } = useChanges.getState();
  if (baseline?.stack !== id) return NO_SECRETS;
  const fromFiles = withheld.parameters.filter((name) => !typed.includes(name));
  const environments = baseline.environments.map((file) =>
    readEnvironment(file, (path) => baseline.files.get(path)),
  );
  const { defaults } = mergeEnvironments(environments, readTemplate({}));
  return {
    parameters: {
      ...pickValues(fromFiles, givenValues(baseline)),
      ...pickValues(withheld.parameters, values),
    },
    defaults: pickValues(withheld.defaults, Object.fromEntries(defaults)),
  };
}

/** Keeps `withheld` up to date with the linked stack, for the Parameters form and the Changes panel. */
export function keepWithheld(): void {
  /** The state of the stack that Heat was last asked about. */
  let asked: string | undefined;
  const publish = (found: WithheldValues | undefined): void => {
    const { link, withheld: before } = useCloud.getState();
    const withheld = link && found && withPinned(found, link.typed);
    if (!deepEqual(withheld, before)) useCloud.setState({ withheld });
  };

  useCloud.subscribe(({ link, withheld }, before) => {
    if (link !== before.link) publish(link?.id === before.link?.id ? withheld : undefined);
  });
  useWatch.subscribe(({ stack }) => {
    const version = stack && [stack.id, stack.updated, stack.status].join();
    if (version === asked) return;
    asked = version;
    if (!stack || stack.status === 'DELETE_COMPLETE') return publish(undefined);
    callCloud('stack/content', { name: stack.name, id: stack.id }).then(
      ({ withheld }) => version === asked && publish(withheld),
      // The watcher reports an unreachable cloud, and its next update causes another try.
      () => {
        if (version === asked) asked = undefined;
      },
    );
  });
}
