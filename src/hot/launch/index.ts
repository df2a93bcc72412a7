/** Between a workspace and what Heat is sent, or has kept, of a stack. */
export type { StackContent } from './content';
export { type Launchable, type LaunchInput, requestFor } from './request';
export { contentOf, MASK, type StoredStack } from './stored';
export { updateFor } from './update';
export { workspaceFrom } from './workspace';
