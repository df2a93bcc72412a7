/** Tells the other tabs when a workspace is deleted, since one of them may have it on show. */

const CHANNEL = 'hotplate.deletions';

/** A channel does not hear its own messages. This tab sends on the one that it listens to, so that it does not either. */
let listening: BroadcastChannel | undefined;

export function announceDeletion(id: string): void {
  listening?.postMessage(id);
}

/** Returns the way to stop listening. */
export function onDeletion(listener: (id: unknown) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  listening = channel;
  channel.onmessage = ({ data }) => listener(data);
  return () => {
    listening = undefined;
    channel.close();
  };
}
