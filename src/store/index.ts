/** The one state that all panes show, and every way to change it. */

export * from './absent';
export { addFiles } from './adding-files';
export { keepSnapshots } from './auto-snapshots';
export {
  journalUnsaved,
  keepSaved,
  reportSaveFailure,
  storageFault,
  whenSaved,
  withoutLeftovers,
} from './autosave';
export { isBlank } from './backup';
export * from './baseline';
export * from './baseline-choice';
export * from './building';
export * from './change-marks';
export * from './changes';
export * from './changes-state';
export * from './cloud';
export { redo, typeText, undo } from './commit';
export * from './cursor';
export * from './disk';
export * from './editing';
export * from './extracting';
export * from './failures';
export * from './file-view';
export * from './files';
export * from './fixes';
export * from './frames';
export * from './groups';
export * from './inside';
export type { Picked } from './intake';
export * from './notices';
export * from './offers';
export * from './opening';
export { followOtherTabs, watchDeletions } from './other-tabs';
export { moveNodes, nudgeSelection } from './placing';
export * from './project';
export * from './ranges';
export * from './redraw';
export * from './renaming';
export { restoreSideEffects } from './restoring';
export * from './selection';
export * from './sharing';
export * from './snapshots';
export { rangeInSource, readableText, sourceFor, withInserts } from './source';
export { STARTERS, type Starter } from './starters';
export * from './state';
export { keepSurveyed } from './survey';
export { splicesBetween } from './text-diff';
export * from './totals';
export * from './typing';
export * from './views';
export * from './what-if';
export * from './withheld';
export * from './workspaces';
