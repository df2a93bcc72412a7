/**
 * The cloud's state, which every tab has. The rest of this folder is loaded only if `hotplate open` serves the
 * tab.
 */
import { create } from 'zustand';
import type { WithheldValues } from '../../hot/model';
import type { CloudIdentity } from '../../protocol';
import type { CloudError } from './cloud-error';
import type { StackLink } from './link';
import type { Phase, StatusSummary } from './progress';

export interface CloudState {
  /** Undefined if there is no cloud, or nobody has logged in yet. It is kept while the cloud is unreachable. */
  readonly identity?: CloudIdentity | undefined;
  /** Why the cloud cannot be used just now. */
  readonly cloudError?: CloudError | undefined;
  readonly isConnecting: boolean;
  /** The stack that the open workspace belongs to. */
  readonly link?: StackLink | undefined;
  readonly isDeleted?: boolean | undefined;
  /** The hidden values that the stack has. Undefined until Heat has said which they are. */
  readonly withheld?: WithheldValues | undefined;
}

export const useCloud = create<CloudState>(() => ({ isConnecting: false }));

export interface StatusMark extends StatusSummary {
  readonly reason: string;
  /** The progress of its members or nested resources, such as "2/5", while they are under way. */
  readonly count?: string | undefined;
  /** The real addresses of the resource, or of all the like members that it stands for. */
  readonly addresses: readonly string[];
  /** For servers: their fixed addresses, by the name and by the ID of each network. */
  readonly addressesByNetwork: ReadonlyMap<string, readonly string[]>;
}

/**
 * The marks on the canvas, by node id or `memberMarkId`. It is a separate store, since every card
 * watches it.
 */
export const useStatusMarks = create<ReadonlyMap<string, StatusMark>>(() => new Map());

const BY_URGENCY: readonly Phase[] = ['failed', 'busy', 'waiting', 'deleted', 'done'];

export function mostUrgent<Status extends StatusSummary>(all: readonly Status[]): Status | undefined {
  return all.toSorted((a, b) => BY_URGENCY.indexOf(a.phase) - BY_URGENCY.indexOf(b.phase))[0];
}

/** `group` is the id of the group's node. */
export const memberMarkId = (group: string, member: string): string => JSON.stringify([group, member]);
