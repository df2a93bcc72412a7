/** A line for each property, by its path beneath `properties` with dots between the names. */
export type PropertyTexts = Readonly<Record<string, string>>;

export interface TypeTexts {
  /** What the type is for. */
  readonly about: string;
  readonly properties: PropertyTexts;
}

export type FamilyTexts = Readonly<Record<string, TypeTexts>>;

/** The texts of some fields, for use inside the property that holds them. */
export function beneath(parent: string, texts: PropertyTexts): PropertyTexts {
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [`${parent}.${path}`, text]));
}
