/** Wires two things that are written in different templates of one stack. */

import { changedSlots, type Role } from '../kinds';
import { EditRefused, groupBy, type Template } from '../model';
import { isClaimed, networkOf, WHILE_TYPING } from '../network';
import { groupAround, inContext, type Stack } from '../stack';
import { type Data, equal } from '../syntax';
import { joined } from '../words';
import { attachments, type Endpoint } from './connect';
import { type Intent, tryIntent } from './intent';
import { passageOf } from './pass-between-files';

export interface StackEnd {
  readonly stack: Stack;
  readonly endpoint: Endpoint;
  readonly name: string;
  readonly role: Role;
}

export interface CrossFilePlan {
  readonly label: string;
  /** The end in whose template the wire is written, and what is written there. */
  readonly home: StackEnd;
  readonly intent: Intent;
  /** What the other files need in order to pass the other end there, by path. */
  readonly others: ReadonlyMap<string, Intent>;
}

export interface CrossFilePlans {
  readonly plans: readonly CrossFilePlan[];
  readonly reason?: string | undefined;
}

/** Writes the wire beside the first end if it can, and else beside the second. */
export function connectionsAcrossFiles(first: StackEnd, second: StackEnd): CrossFilePlans {
  const forwards = plansAt(first, second);
  const backwards = forwards.plans.length > 0 ? forwards : plansAt(second, first);
  return backwards.plans.length > 0 ? backwards : { plans: [], reason: forwards.reason ?? backwards.reason };
}

function plansAt(home: StackEnd, other: StackEnd): CrossFilePlans {
  const { nesting } = home.stack;
  const template = inContext(home.stack);
  if (!('resource' in home.endpoint)) return { plans: [] };
  const prepared = tryIntent(template, (draft) => {
    const { value, edits } = passageOf(other.stack, other.endpoint, other.name, home.stack);
    const byFile = groupBy(edits, ({ stack }) => stack.nesting.path);
    const intents = new Map<string, Intent>();
    for (const [file, some] of byFile) {
      const intent: Intent = (each) => {
        for (const { write } of some) write(each);
        return '';
      };
      const tried =
        file === nesting.path ? intent(draft) : tryIntent(inContext(some[0]?.stack ?? home.stack), intent);
      if (tried instanceof EditRefused) throw tried;
      intents.set(file, intent);
    }
    return { value, intents };
  });
  if (prepared instanceof EditRefused) return { plans: [], reason: prepared.message };

  const { value, intents } = prepared.label;
  const others = new Map([...intents].filter(([file]) => file !== nesting.path));
  const passing = others.size > 0 ? `, passing it through ${joined([...others.keys()])}` : '';
  const { plans, reason } = attachments(prepared.draft.template, home.endpoint, {
    role: other.role,
    value,
    name: other.name,
  });
  const refusals = plans.map(({ intent }) => conflictIn(prepared.draft.template, intent, home, other, value));
  return {
    reason: reason ?? refusals.find(Boolean),
    plans: plans
      .filter((_, index) => refusals[index] === undefined)
      .map(({ label, intent }) => ({
        label: label + passing,
        home,
        others,
        intent(draft) {
          intents.get(nesting.path)?.(draft);
          draft.hasSideEffects ||= others.size > 0;
          return intent(draft) + passing;
        },
      })),
  };
}

/** A recipe sees one template. This returns what is wrong if the wire takes for itself what the rest of the stack has. */
function conflictIn(
  before: Template,
  intent: Intent,
  home: StackEnd,
  other: StackEnd,
  passed: Data,
): string | undefined {
  const tried = tryIntent(before, intent);
  const model = networkOf(home.stack.top, WHILE_TYPING);
  const group = groupAround(home.stack.caller);
  for (const { slot, value } of tried instanceof EditRefused
    ? []
    : changedSlots(before, tried.draft.template)) {
    const end = equal(value, passed) ? other : equal(value, { get_resource: home.name }) ? home : undefined;
    if (!slot.claims || !end) continue;
    if (end === other && group && group !== groupAround(other.stack.caller))
      return `The members of ${group.name} cannot share ${other.name}.`;
    if (isClaimed(model, [...end.stack.nesting.owner, end.name].join('/'), slot.claims))
      return `${end.name} is already in use, and cannot be shared.`;
  }
  return undefined;
}
