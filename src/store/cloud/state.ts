/** All that the first script knows of a cloud. The rest is loaded only in a tab that has a server. */
import { create } from 'zustand';
import type { CloudIdentity } from '../../protocol';
import type { Trouble } from './trouble';

export interface Cloud {
  /** Undefined if there is no cloud, or nobody has logged in to it yet. It stays while the cloud is away. */
  readonly identity?: CloudIdentity | undefined;
  /** Why the cloud cannot be used just now. */
  readonly trouble?: Trouble | undefined;
  readonly isConnecting: boolean;
}

export const useCloud = create<Cloud>(() => ({ isConnecting: false }));
