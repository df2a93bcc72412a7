/** What a template's data means: its sections, calls and references, and drafts of changes to it. */
export * from './calls';
export * from './dependencies';
export * from './draft';
export * from './read';
export * from './references';
export * from './template';
