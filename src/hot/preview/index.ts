/** What a launch would ask for, and what it would do: the form, the order of creation, members, totals, user data. */
export * from './launch-form';
export * from './members';
export * from './passed';
export * from './servers';
export type { PreviewSpan } from './spans';
export type { Gap } from './tally';
export * from './totals';
export * from './user-data';
export * from './waves';
