/** Converts a workspace to a request for Heat, and a stack that Heat has stored back to a workspace. */
export { alignedWith } from './align';
export type { StackContent } from './content';
export { filesInUse } from './files-in-use';
export { type HiddenValueChanges, hiddenValueChanges } from './hidden-values';
export {
  checkQuotas,
  computeTotalsOf,
  memoryText,
  type QuotaCheck,
  type QuotaKind,
  type Quotas,
} from './quota';
export { type LaunchInput, type PreparedRequest, requestFor } from './request';
export { type KeptValues, valuesKeptBy, withoutMasks, withoutUnmergeableValues } from './sent-values';
export { contentOf, MASK, type StoredStack, withheldIn } from './stored';
export { yamlOf } from './texts';
export { updateFor } from './update';
export { workspaceFrom } from './workspace';
