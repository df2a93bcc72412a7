/** Between a workspace and what Heat is sent, or has kept, of a stack. */
export { alignedWith } from './align';
export type { StackContent } from './content';
export { filesInUse } from './files-in-use';
export { type KeptValues, keptBy, withoutUnmergeableValues } from './given';
export { type HiddenValueChanges, hiddenValueChanges } from './hidden-values';
export { type Launchable, type LaunchInput, requestFor } from './request';
export { contentOf, MASK, type StoredStack, withheldIn } from './stored';
export { yamlOf } from './texts';
export { updateFor } from './update';
export { workspaceFrom } from './workspace';
