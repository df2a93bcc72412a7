/** From a stack to what is in it: nested stacks and the members of groups. Everything is worked out when asked for. */
export { Branch, type Nested, type Passing, type Trail } from './branch';
export * from './callers';
export type { Members } from './members';
export { asListParameter, fieldsOf, stackKey } from './passing';
export { branchesOf, follow, stackAt } from './trail';
