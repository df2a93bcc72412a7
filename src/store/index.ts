/** The one state that all panes show, and every way to change it. */

export * from './analysis/drawing';
export * from './analysis/options';
export { keepSurveyed } from './analysis/project-index';
export * from './analysis/totals';
export * from './changes/baseline';
export * from './changes/baseline-choice';
export * from './changes/compare';
export * from './changes/marks';
export * from './changes/state';
export * from './cloud';
export * from './disk';
export * from './document/build';
export { redo, typeText, undo } from './document/commit';
export * from './document/drop';
export * from './document/edit';
export * from './document/files';
export * from './document/fixes';
export * from './document/groups';
export { moveNodes, nudgeSelection } from './document/move-nodes';
export * from './document/nest';
export * from './document/pending-input';
export * from './document/project';
export * from './document/rename';
export { rangeInSource, readableText, sourceFor, withInserts } from './document/source';
export { splicesBetween } from './document/text-diff';
export * from './notices';
export { addFiles } from './opening/add-files';
export * from './opening/missing-files';
export * from './opening/open';
export type { Picked } from './opening/read-picked';
export * from './opening/share-link';
export * from './opening/withheld';
export { keepSnapshots } from './persistence/auto-snapshots';
export {
  journalUnsaved,
  keepSaved,
  reportSaveFailure,
  storageFault,
  whenSaved,
  withoutLeftovers,
} from './persistence/autosave';
export { followOtherTabs, watchDeletions } from './persistence/other-tabs';
export { isBlank } from './persistence/paste-snapshot';
export { restoreSideEffects } from './persistence/restore';
export * from './persistence/snapshots';
export { STARTERS, type Starter } from './persistence/starters';
export * from './persistence/workspaces';
export * from './state';
export * from './view/canvas';
export * from './view/cursor';
export * from './view/failures';
export * from './view/frames';
export * from './view/nested-stacks';
export * from './view/ranges';
export * from './view/selection';
export * from './view/tabs';
