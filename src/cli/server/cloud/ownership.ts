/** Heat lets an administrator see and change the stacks of every project. Hotplate keeps to the one that it shows. */
import { at } from '../../../hot/syntax';
import type { StackRef } from '../../../protocol';
import type { CloudClient } from './client';
import { CloudRequestError, tolerating } from './errors';
import { isInProject, pathOf } from './stacks';

/** A stack never changes its project, so each is checked once. */
export class OwnStacks {
  private readonly checked = new Set<string>();

  /** Throws if the stack belongs to another project than that of the login. */
  async require(client: CloudClient, ref: StackRef): Promise<void> {
    if (this.checked.has(ref.id)) return;
    const answer = await client
      .read('Heat', `${pathOf(ref)}?resolve_outputs=false`, 'stack')
      .catch(tolerating('missing'));
    // The stack does not exist, which the call itself will report.
    if (answer === undefined) return;
    const project = await client.project();
    if (!isInProject(at(answer, 'stack'), project.id))
      throw new CloudRequestError(
        'forbidden',
        `The stack ${ref.name} is not in the project ${project.name}, so Hotplate leaves it alone.`,
        'unsent',
      );
    this.checked.add(ref.id);
  }
}
