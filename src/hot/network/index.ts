/** The network model: what a stack builds, and what is plugged into what. */
export type * from './model';
