/** The one state that all panes show, and every way to change it. */

export { keepSaved } from './autosave';
export { isBlank } from './backup';
export * from './building';
export { redo, typeText, undo } from './commit';
export * from './cursor';
export * from './editing';
export * from './extracting';
export * from './fixes';
export * from './groups';
export * from './inside';
export * from './notices';
export * from './offers';
export * from './opening';
export { moveNodes, nudgeSelection } from './placing';
export * from './redraw';
export * from './selection';
export { rangeInSource, readableText, withInserts } from './source';
export { STARTERS, type Starter } from './starters';
export * from './state';
export { splicesBetween } from './text-diff';
export * from './totals';
export * from './typing';
export * from './what-if';
export * from './workspaces';
