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

/** A hidden value that the user typed outlasts a reload in the stack, and goes on winning over the environments. */
export function withPinned(withheld: WithheldValues, typed: readonly string[]): WithheldValues {
  return { ...withheld, pinned: withheld.parameters.filter((name) => typed.includes(name)) };
}

/** They are known if this work is what the stack was last sent. A typed one is forgotten with a reload. */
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

/** Keeps `withheld` up with the linked stack, for the Parameters form and for Changes. */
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
      // The watch tells of a cloud that is away, and its next news brings another try.
      () => {
        if (version === asked) asked = undefined;
      },
    );
  });
}
