/** What a template's data means: its sections, calls and references, and drafts of changes to it. */
export * from './calls';
export * from './client-reading';
export { CURLY_QUOTES, CUT_SHORT, ELLIPSIS, flattening } from './damage';
export * from './dependencies';
export * from './directives';
export * from './draft';
export * from './environment';
export * from './environment-sections';
export * from './files';
export { groupBy } from './group-by';
export * from './json';
export * from './locate';
export { lastPer, oncePer } from './once-per';
export * from './read';
export * from './references';
export * from './registry';
export * from './template';
export * from './withheld';
