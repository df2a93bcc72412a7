/** What a launch would ask for, and what it would do: the form, the order of creation, a server's user data. */
export * from './launch-form';
export * from './passed';
export * from './servers';
export type { Span } from './spans';
export * from './user-data';
export * from './waves';
