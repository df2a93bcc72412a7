/** The names for which a running stack has a hidden value. Heat does not give such values back. */
export interface WithheldValues {
  /** Those that the stack was given for its root template. */
  readonly parameters: readonly string[];
  /** Those in its `parameter_defaults`, which reach every template. */
  readonly defaults: readonly string[];
  /** Those of `parameters` that an update keeps even if an environment sets them, since the user typed them. */
  readonly pinned: readonly string[];
}

/** Where the value of one parameter could come from, other than its template's default. */
interface ValueSources {
  readonly isRoot: boolean;
  readonly isTyped: boolean;
  /** Whether an environment or the parent template gives it a value. */
  readonly isSet: boolean;
}

/** Whether a parameter has the running stack's hidden value, rather than one that can be read in the files. */
export function hasWithheldValue(
  name: string,
  { parameters, defaults, pinned }: WithheldValues,
  { isRoot, isTyped, isSet }: ValueSources,
): boolean {
  if (isRoot && isTyped) return false;
  if (isRoot && pinned.includes(name)) return true;
  return !isSet && (defaults.includes(name) || (isRoot && parameters.includes(name)));
}
