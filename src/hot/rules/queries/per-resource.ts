/**
 * For checks that look at one resource at a time. An edit leaves most resources the same objects, so those are not
 * checked again. Such a check gets no context, since all that it may read is what the resource leads to.
 */
import { oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import type { CheckedResource, RuleContext } from '../context';
import { builtIn } from './built';

type Check<Subject, Found> = (subject: Subject) => Iterable<Found>;

/** Applies a check to each resource of the template, and to the members that its groups define. */
export function perResource<Found>(check: Check<CheckedResource, Found>): (context: RuleContext) => Found[] {
  return applyTo(({ instances }) => instances, check);
}

const builtInstances = oncePer((context: RuleContext) => builtIn(context).map(({ instance }) => instance));

/** Applies a check to each resource of a built-in type that the whole stack creates. */
export function perBuiltResource<Found>(
  check: Check<ResourceInstance, Found>,
): (context: RuleContext) => Found[] {
  return applyTo(builtInstances, check);
}

function applyTo<Subject extends object, Found>(
  subjectsIn: (context: RuleContext) => readonly Subject[],
  check: Check<Subject, Found>,
): (context: RuleContext) => Found[] {
  const foundIn = oncePer((subject: Subject) => [...check(subject)]);
  return (context) => {
    const all: Found[] = [];
    for (const subject of subjectsIn(context)) for (const found of foundIn(subject)) all.push(found);
    return all;
  };
}
