/** What a launch would ask for, and what it would do: the form, members and user data. */
export * from './environment-grid';
export * from './environment-values';
export * from './launch-form';
export * from './members';
export * from './passed';
export * from './servers';
export type { PreviewSpan } from './spans';
export * from './user-data';
