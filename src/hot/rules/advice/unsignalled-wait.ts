import { isHandle, waitProperties } from '../../kinds';
import type { Reference } from '../../model';
import type { CheckedResource, RuleContext } from '../context';
import { orderOf } from '../queries/order';
import {
  activeInstances,
  isCertain,
  isConfig,
  oncePerContext,
  ownerOf,
  resourceWithId,
  usesOf,
  valuesOf,
} from '../queries/resources';
import type { Rule } from '../rule';
import { replacementsIn } from './queries/text';

export const unsignalledWait: Rule = {
  id: 'unsignalled-wait',
  summary: 'Nothing can signal a wait condition, so the stack hangs until it times out.',
  *check(context) {
    for (const wait of activeInstances(context)) {
      const key = waitProperties(wait.builtinType)?.handle;
      if (key === undefined) continue;
      const given = valuesOf(wait)[key];
      if (typeof given === 'string' && context.resources.has(given)) {
        const message = `This is the text "${wait.quote(given, [key])}", not that resource, so ${wait.resource} fails. Use get_resource.`;
        yield { severity: 'warning', message, path: wait.pathOf([key]) };
      }
      const handle = resourceWithId(context, given);
      if (!handle?.fields || !handle.builtinType) continue;
      const message = isHandle(handle.builtinType)
        ? whyUnsignalled(context, wait, handle)
        : `${handle.name} is not a wait handle, so ${wait.resource} fails. Give it one.`;
      if (message) yield { severity: 'warning', message, path: wait.pathOf([key]) };
    }
  },
};

/** Follows the handle through configs to whatever is given it. */
function whyUnsignalled(
  context: RuleContext,
  wait: CheckedResource,
  handle: CheckedResource,
): string | undefined {
  const carriers = new Set([handle]);
  let tooLate: CheckedResource | undefined;
  for (const carrier of carriers) {
    for (const use of usesOf(context, carrier.name)) {
      const user = ownerOf(context, use);
      if (waitProperties(user?.builtinType)) continue;
      if (isDropped(context, use) || (isCertain(wait) && context.heatChecks.isOff(use))) continue;
      if (!user) return undefined;
      if (isConfig(user)) carriers.add(user);
      else if (orderOf(context).waitsFor(user.name, wait.resource)) tooLate = user;
      else return undefined;
    }
  }
  return tooLate
    ? `${tooLate.name} is to signal ${wait.resource} but also waits for it, so the stack hangs. Remove that dependency.`
    : `No server or output is given ${handle.name}, so nothing signals ${wait.resource} and it times out. Call the handle from a server’s script.`;
}

/** Whether a reference is the value of a `str_replace` key that matches nothing. */
function isDropped(context: RuleContext, { path }: Reference): boolean {
  return droppedValues(context).has(JSON.stringify(path));
}

const droppedValues = oncePerContext((context) => {
  const paths = replacementsIn(context).flatMap(({ unmatched, paramsPath }) =>
    unmatched.map((key) => JSON.stringify([...paramsPath, key])),
  );
  return new Set(paths);
});
