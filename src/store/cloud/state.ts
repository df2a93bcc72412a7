/** All that the first script knows of a cloud. The rest is loaded only in a tab that has a server. */
import { create } from 'zustand';
import type { WithheldValues } from '../../hot/model';
import type { CloudIdentity } from '../../protocol';
import type { CloudError } from './cloud-error';
import type { StackLink } from './link';
import type { StatusSummary } from './progress';

export interface CloudState {
  /** Undefined if there is no cloud, or nobody has logged in to it yet. It stays while the cloud is away. */
  readonly identity?: CloudIdentity | undefined;
  /** Why the cloud cannot be used just now. */
  readonly cloudError?: CloudError | undefined;
  readonly isConnecting: boolean;
  /** The stack that the work on show belongs to. */
  readonly link?: StackLink | undefined;
  readonly isDeleted?: boolean | undefined;
  /** The hidden values that the stack has. Undefined until Heat has said which they are. */
  readonly withheld?: WithheldValues | undefined;
}

export const useCloud = create<CloudState>(() => ({ isConnecting: false }));

export interface StatusMark extends StatusSummary {
  readonly reason: string;
  /** Such as "2/5", while what it holds is under way. */
  readonly count?: string | undefined;
}

/** For the template on show, by node id, or by `memberMarkId`. It is apart, since every card watches it. */
export const useStatusMarks = create<ReadonlyMap<string, StatusMark>>(() => new Map());

export const memberMarkId = (group: string, member: string): string => JSON.stringify([group, member]);
