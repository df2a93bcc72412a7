/** Where a value comes from and what it reaches, through all the files of a stack. */
export { type FilePlace, filePlaceOf } from './file-place';
export { passedAt } from './inputs';
export { MAX_ORIGINS, type Origin, originsAt, originsOfParameter } from './origins';
export { type Reached, reachOf } from './reach';
