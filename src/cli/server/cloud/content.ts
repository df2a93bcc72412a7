import type { StoredStack } from '../../../hot/launch';
import type { StackDetails } from '../../../protocol';
import { toJson } from '../../json';
import type { CloudClient } from './client';
import { mapAt, textAt } from './fields';
import { pathOf } from './stacks';

export async function readStored(client: CloudClient, stack: StackDetails): Promise<StoredStack> {
  const [template, environment, files] = await Promise.all([
    client.readText('Heat', `${pathOf(stack)}/template`),
    client.readText('Heat', `${pathOf(stack)}/environment`),
    client.readExactly('Heat', `${pathOf(stack)}/files`),
  ]);
  // Some clients send a template as an object.
  const texts = Object.entries(mapAt(files)).map(([key, file]) => [
    key,
    typeof file === 'object' ? toJson(file) : textAt(file),
  ]);
  return {
    template,
    environment,
    files: Object.fromEntries(texts),
    shown: stack.parameters,
    hidden: stack.hidden,
  };
}
