/** The template inside a messy paste. */
export * from './clean';
