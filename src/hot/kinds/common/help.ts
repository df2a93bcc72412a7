/** A line for each property, by its path beneath `properties` with dots between the names. */
export type PropertyHelp = Readonly<Record<string, string>>;

export interface TypeHelp {
  /** What the type is for. */
  readonly about: string;
  readonly properties: PropertyHelp;
}

export type HelpByType = Readonly<Record<string, TypeHelp>>;

/** The texts of some fields, for use inside the property that holds them. */
export function beneath(parent: string, texts: PropertyHelp): PropertyHelp {
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [`${parent}.${path}`, text]));
}
