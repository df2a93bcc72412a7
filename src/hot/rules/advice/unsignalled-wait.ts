import { isHandle, waitProperties } from '../../kinds';
import type { Reference } from '../../model';
import type { Rule } from '../rule';
import type { Instance, Subject } from '../subject';
import { orderOf } from './survey/order';
import {
  activeInstances,
  isCertain,
  isConfig,
  oncePerSubject,
  ownerOf,
  resourceWithId,
  usesOf,
  valuesOf,
} from './survey/resources';
import { replacementsIn } from './survey/text';

export const unsignalledWait: Rule = {
  id: 'unsignalled-wait',
  summary: 'Nothing can signal a wait condition, so the stack hangs until it times out.',
  *check(subject) {
    for (const wait of activeInstances(subject)) {
      const key = waitProperties(wait.builtinType)?.handle;
      if (key === undefined) continue;
      const given = valuesOf(wait)[key];
      if (typeof given === 'string' && subject.resources.has(given)) {
        const message = `This is the text "${wait.quote(given, [key])}", not that resource, so ${wait.resource} fails. Use get_resource.`;
        yield { severity: 'warning', message, path: wait.pathOf([key]) };
      }
      const handle = resourceWithId(subject, given);
      if (!handle?.fields || !handle.builtinType) continue;
      const message = isHandle(handle.builtinType)
        ? whyUnsignalled(subject, wait, handle)
        : `${handle.name} is not a wait handle, so ${wait.resource} fails. Give it one.`;
      if (message) yield { severity: 'warning', message, path: wait.pathOf([key]) };
    }
  },
};

/** Follows the handle through configs to whatever is given it. */
function whyUnsignalled(subject: Subject, wait: Instance, handle: Instance): string | undefined {
  const carriers = new Set([handle]);
  let tooLate: Instance | undefined;
  for (const carrier of carriers) {
    for (const use of usesOf(subject, carrier.name)) {
      const user = ownerOf(subject, use);
      if (waitProperties(user?.builtinType)) continue;
      if (isDropped(subject, use) || (isCertain(wait) && subject.reach.isOff(use))) continue;
      if (!user) return undefined;
      if (isConfig(user)) carriers.add(user);
      else if (orderOf(subject).waitsFor(user.name, wait.resource)) tooLate = user;
      else return undefined;
    }
  }
  return tooLate
    ? `${tooLate.name} is to signal ${wait.resource} but also waits for it, so the stack hangs. Remove that dependency.`
    : `No server or output is given ${handle.name}, so nothing signals ${wait.resource} and it times out. Call the handle from a server’s script.`;
}

/** Whether a reference is the value of a `str_replace` key that matches nothing. */
function isDropped(subject: Subject, { path }: Reference): boolean {
  return droppedValues(subject).has(JSON.stringify(path));
}

const droppedValues = oncePerSubject((subject) => {
  const paths = replacementsIn(subject).flatMap(({ unmatched, paramsPath }) =>
    unmatched.map((key) => JSON.stringify([...paramsPath, key])),
  );
  return new Set(paths);
});
