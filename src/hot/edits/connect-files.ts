/** Wires two things that are written in different templates of one stack. */

import type { Role } from '../kinds';
import { EditRefused, groupBy } from '../model';
import type { Stack } from '../stack';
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
  const { template, nesting } = home.stack;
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
        file === nesting.path ? intent(draft) : tryIntent(some[0]?.stack.template ?? template, intent);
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
  return {
    reason,
    plans: plans.map(({ label, intent }) => ({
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
