/** The page's side of a cloud. It is loaded only in a tab that has a server. */
import { connect } from './connection';

export async function start(): Promise<void> {
  await connect();
}
