/** Which environments of the folders a root is compared under, when the user names none. */
import { abridged } from '../../hot/words';
import { CommandError, UNUSABLE } from '../failure';
import type { FolderIndex } from './folder-index';
import { nameOf, type RootPair } from './roots';
import { type Both, onBothSides, SIDES, type SideName } from './source';

export type EnvironmentPair = Both<readonly string[]>;

export const CHOOSE_ENVIRONMENTS = 'Name the environments that the stack is launched with, in order, by -e.';

export class EnvironmentMatcher {
  /** The environments of either folder. */
  readonly all: readonly string[];

  /** `roots` are all those of the folders, also if only some of them are compared. */
  constructor(
    private readonly folders: Both<FolderIndex>,
    private readonly roots: readonly RootPair[],
  ) {
    this.all = [...new Set([...folders.old.environments, ...folders.new.environments])].sort();
  }

  /** The environments that a root accepts and uses. An environment that no root uses fits every root that accepts it. */
  fitting(root: RootPair): string[] {
    return this.all.filter(
      (environment) =>
        this.isAccepted(environment, root) &&
        (this.concerns(environment, root) || !this.roots.some((other) => this.concerns(environment, other))),
    );
  }

  /** Each fitting environment by itself, or no environment if none fits. */
  pairsFor(root: RootPair): EnvironmentPair[] {
    const fitting = this.fitting(root);
    this.expectAlternatives(fitting, root);
    const usable = onBothSides((side) =>
      fitting.filter((environment) =>
        side === 'new' ? this.has(side, environment) : this.isAcceptedOn(side, environment, root),
      ),
    );
    if (root.old === undefined || root.new === undefined)
      return orNoEnvironment(
        usable[root.old === undefined ? 'new' : 'old'].map((path) =>
          onBothSides((side) => (root[side] === undefined ? [] : [path])),
        ),
      );
    if (usable.old.length <= 1 && usable.new.length <= 1) return [usable];
    const oneSided = fitting.filter((path) => !usable.old.includes(path) || !usable.new.includes(path));
    if (oneSided.length === 0) return fitting.map((path) => ({ old: [path], new: [path] }));
    throw new CommandError(
      [
        `hotplate: it is not clear which environment replaces which for ${nameOf(root)}. Only one side can be launched with ${abridged(oneSided)}.`,
        'Name them with -e, or with --old-environment and --new-environment.',
      ],
      UNUSABLE,
    );
  }

  /** The orders in which two fitting environments together give something that neither gives alone. */
  combinationsFor(root: RootPair): string[][] {
    const fitting = this.fitting(root).filter((path) => SIDES.every((side) => this.has(side, path)));
    return fitting.flatMap((first) =>
      fitting
        .filter((second) =>
          [...this.settingsOf(first)].some((setting) => !this.settingsOf(second).has(setting)),
        )
        .map((second) => [first, second]),
    );
  }

  /** Whether the root declares all of the environment's `parameters`, on at least one side. */
  isAccepted(environment: string, root: RootPair): boolean {
    return SIDES.some((side) => this.isAcceptedOn(side, environment, root));
  }

  /** Alternatives, such as dev and prod, set some of the same things. Files that do not are mostly used together. */
  private expectAlternatives(environments: readonly string[], root: RootPair): void {
    const settings = environments.map((path) => this.settingsOf(path)).filter(({ size }) => size > 0);
    const haveDisjointSettings = settings.some((one) =>
      settings.some((other) => ![...one].some((setting) => other.has(setting))),
    );
    if (!haveDisjointSettings) return;
    throw new CommandError(
      [
        `hotplate: ${abridged(environments)} all fit ${nameOf(root)}, and set different things, so they may be used together or apart.`,
        CHOOSE_ENVIRONMENTS,
      ],
      UNUSABLE,
    );
  }

  private isAcceptedOn(side: SideName, environment: string, root: RootPair): boolean {
    const [folder, template] = [this.folders[side], root[side]];
    return (
      template !== undefined &&
      this.has(side, environment) &&
      folder.declaresAll(template, folder.namesIn(environment, 'parameters'))
    );
  }

  private concerns(environment: string, root: RootPair): boolean {
    return SIDES.some(
      (side) =>
        this.isAcceptedOn(side, environment, root) &&
        this.folders[side].concerns(environment, root[side] ?? ''),
    );
  }

  private has(side: SideName, environment: string): boolean {
    return this.folders[side].files.has(environment);
  }

  /** The parameters that an environment sets and the types that it maps, on either side. */
  private settingsOf(environment: string): Set<string> {
    const sections = ['parameters', 'parameter_defaults', 'resource_registry'] as const;
    return new Set(
      SIDES.flatMap((side) =>
        sections.flatMap((section) => this.folders[side].namesIn(environment, section)),
      ),
    );
  }
}

function orNoEnvironment(pairs: EnvironmentPair[]): EnvironmentPair[] {
  return pairs.length > 0 ? pairs : [{ old: [], new: [] }];
}
