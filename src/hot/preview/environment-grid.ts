import { type EnvironmentFile, isMerged, lastToSet, type ValueSection } from '../model';
import { givenValueBreach, type Origin } from '../rules';
import { isPassedByCaller, reachedStacks, type Stack, stacksByParameter } from '../stack';
import { at, type Data } from '../syntax';
import { sectionThatSets } from './environment-values';
import { type LaunchField, launchForm, parameterText } from './launch-form';

export interface GridCell {
  /**
   * `own` is an entry of the column's file, and `inherited` one of a file that applies before it. `unused` means that
   * no template of the column's stack takes the value from an environment.
   */
  readonly source: 'own' | 'inherited' | 'default' | 'missing' | 'unused';
  /** Undefined if there is no value, or if it is hidden. */
  readonly text?: string | undefined;
  readonly origin?: (Origin & { readonly section: ValueSection }) | undefined;
  /** The earlier file whose `parameters` win over this entry of `parameter_defaults`. */
  readonly losesTo?: string | undefined;
  /** Whether a merge strategy adds the entry to the value of an earlier file. */
  readonly isMerged?: boolean;
  /** Why Heat would refuse the value. */
  readonly error?: string | undefined;
}

export interface GridRow {
  readonly field: LaunchField;
  /** The nested template that declares the parameter. Undefined for a parameter of the root. */
  readonly nestedFile: string | undefined;
  readonly cells: readonly GridCell[];
}

/**
 * Each column is the root's stack with the column's environment applied last. The rows are the root's parameters, and
 * then those of nested templates that their callers do not pass.
 */
export function environmentGrid(columns: readonly Stack[]): GridRow[] {
  const rows = new Map<string, GridRow>();
  for (const stack of columns.flatMap((root) => reachedStacks(root).stacks)) {
    for (const declared of launchForm(stack.template).flatMap(({ fields }) => fields)) {
      const { name } = declared;
      if (rows.has(name) || isPassedByCaller(stack, name)) continue;
      const hidden = columns.some((root) =>
        stacksByParameter(root)
          .get(name)
          ?.some(({ secrets }) => secrets.hasParameter(name)),
      );
      const field = hidden
        ? { ...declared, hidden, default: undefined, choices: undefined, rules: [] }
        : declared;
      const cells = columns.map((root) => cellFor(root, field));
      rows.set(name, { field, nestedFile: stack.isRoot ? undefined : stack.nesting.path, cells });
    }
  }
  return [...rows.values()].sort(
    (a, b) => Number(a.nestedFile !== undefined) - Number(b.nestedFile !== undefined),
  );
}

function cellFor(root: Stack, { name, type, hidden }: LaunchField): GridCell {
  const declaring = root.template.parameters.has(name) ? [root] : (stacksByParameter(root).get(name) ?? []);
  const takers = declaring.filter((stack) => !isPassedByCaller(stack, name));
  const textOf = (value: Data | undefined): string | undefined =>
    hidden || value === undefined ? undefined : parameterText(type, value);
  const files = root.tree.environmentFiles;
  const own = files.at(-1);
  const given = root.template.parameters.has(name) ? lastToSet(files, 'parameters', name) : undefined;
  const winner = given ?? lastToSet(files, 'parameter_defaults', name);
  const sets = ({ data }: EnvironmentFile): boolean => sectionThatSets(data, name, root) !== undefined;
  const shown = own && sets(own) ? own : winner;
  const section = sectionThatSets(shown?.data, name, root);
  if (shown && section) {
    const value = at(shown.data, section, name) ?? null;
    const [breach] = takers.flatMap((stack) => givenValueBreach(stack, name) ?? []);
    return {
      source: shown === own ? 'own' : 'inherited',
      text: textOf(value),
      origin: { file: shown.file, line: shown.lineOf([section, name]), section },
      losesTo: winner === shown ? undefined : winner?.file,
      isMerged: isMerged(files, name) && files.filter(sets).length > 1,
      error: winner === shown && breach ? `It must ${breach}` : undefined,
    };
  }
  const defaults = takers.map(({ template }) => at(template.parameters.get(name), 'default') ?? undefined);
  // A nested template that a condition turns off needs no value.
  const isNeeded = takers.some(
    ({ caller }, index) => defaults[index] === undefined && caller?.isCreated !== false,
  );
  const value = defaults.find((each) => each !== undefined);
  if (isNeeded) return { source: 'missing' };
  return value === undefined ? { source: 'unused' } : { source: 'default', text: textOf(value) };
}
