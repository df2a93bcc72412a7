import { isValueMap, Unknown, type Value } from '../../evaluate';
import { isGroup, waitProperties } from '../../kinds';
import { resolveFile } from '../../model';
import type { CheckedResource, RuleContext } from '../context';
import { activeInstances, resourceWithId, roleOf, valuesOf, withRole } from '../queries/resources';
import { errorIf, type Finding, type Rule } from '../rule';
import { fitsIn } from './queries/request-size';
import { ResourceCounter } from './queries/resource-counter';

const MAX_RESOURCES = 1000;
const MAX_TEMPLATE_BYTES = 524_288;
const MAX_REQUEST_BYTES = 1_048_576;
const STACK_TIMEOUT_SECONDS = 3600;
/** Nova takes 65,535 bytes of base64. */
const MAX_USER_DATA_BYTES = 49_149;
const MAX_METADATA_LENGTH = 255;

export const defaultLimit: Rule = {
  id: 'default-limit',
  summary: 'The stack passes a limit that Heat or Nova has by default.',
  *check(context) {
    yield* resourceCount(context);
    yield* requestSize(context);
    for (const server of withRole(context, 'server')) yield* serverSizes(context, server);
    for (const wait of activeInstances(context)) {
      const key = waitProperties(wait.builtinType)?.timeout;
      const seconds = key === undefined ? undefined : valuesOf(wait)[key];
      if (key === undefined || typeof seconds !== 'number' || seconds <= STACK_TIMEOUT_SECONDS) continue;
      const message =
        'A stack times out after 60 minutes by default, before this does. Launch it with a longer --timeout.';
      yield { severity: 'hint', message, path: wait.pathOf([key]) };
    }
  },
};

function* resourceCount({ template, resources, instances }: RuleContext): Iterable<Finding> {
  const limit = `Heat’s default limit of ${MAX_RESOURCES}. Split the stack, or have max_resources_per_stack raised.`;
  if (template.resources.size > MAX_RESOURCES) {
    const message = `The template has ${template.resources.size} resources, which is past ${limit}`;
    yield { severity: 'error', message, path: ['resources'] };
    return;
  }
  if (!instances.some(({ child, builtinType }) => child || isGroup(builtinType))) return;
  const counter = new ResourceCounter();
  const sizes = Array.from(resources.values(), (instance) => ({
    instance,
    size: counter.sizeOf(instance.resolved),
  }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  if (total <= MAX_RESOURCES) return;
  const { instance } = sizes.reduce((largest, each) => (each.size > largest.size ? each : largest));
  yield {
    severity: 'warning',
    message: `With members and nested stacks there are at least ${total} resources, which is past ${limit}`,
    path: instance.pathOf(roleOf(instance) === 'group' ? ['count'] : []),
  };
}

function* requestSize({ document, template, stack, calls, instances }: RuleContext): Iterable<Finding> {
  const path = ['heat_template_version'];
  const isTooLong = document.text.length > MAX_TEMPLATE_BYTES;
  if (isTooLong || !fitsIn(MAX_TEMPLATE_BYTES, [template])) {
    const message = `The template is larger than Heat’s default limit of ${MAX_TEMPLATE_BYTES} bytes. Move parts into nested templates or files.`;
    yield { severity: errorIf(isTooLong), message, path };
    return;
  }
  const files = new Set(
    calls
      .filter(({ name }) => name === 'get_file')
      .flatMap(({ args }) => (typeof args === 'string' ? resolveFile(stack.nesting.path, args) : [])),
  );
  const nested = new Set(
    instances
      .filter(({ child }) => child)
      .flatMap(({ child }) => (child?.status === 'template' ? child.template : [])),
  );
  const fileBytes = [...files].reduce((sum, file) => sum + (stack.tree.textOf(file)?.length ?? 0), 0);
  if (fitsIn(MAX_REQUEST_BYTES - fileBytes, [template, ...nested])) return;
  const message = `With its files, the template is larger than Heat’s default limit of ${MAX_REQUEST_BYTES} bytes for a request. Have servers download the large ones.`;
  yield { severity: 'warning', message, path };
}

function* serverSizes(context: RuleContext, server: CheckedResource): Iterable<Finding> {
  const { user_data, metadata } = valuesOf(server);
  const config = resourceWithId(context, user_data);
  if (knownLength(config ? valuesOf(config).config : user_data) > MAX_USER_DATA_BYTES) {
    const message =
      'This is more than the 65535 bytes of user data that Nova takes, once it is in base64. Deploy or download part of it.';
    yield { severity: 'warning', message, path: server.pathOf(['user_data']), onKey: true };
  }
  for (const [key, value] of isValueMap(metadata) ? Object.entries(metadata) : []) {
    if (Math.max(key.length, knownLength(value)) <= MAX_METADATA_LENGTH) continue;
    const message = `Nova takes at most ${MAX_METADATA_LENGTH} characters in a metadata key or value. Shorten it, or pass it in user_data.`;
    yield { severity: 'warning', message, path: server.pathOf(['metadata', key]), onKey: true };
  }
}

function knownLength(value: Value | undefined): number {
  if (typeof value === 'string') return value.length;
  const pieces = value instanceof Unknown ? (value.clues.pieces ?? []) : [];
  return pieces.reduce((sum, { text = '' }) => sum + text.length, 0);
}
