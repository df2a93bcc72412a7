import { dropSparePlaceholders } from '../kinds';
import { Cannot, type Template } from '../model';
import { type Connections, connections, type Endpoint } from './connect';
import { unwire } from './disconnect';
import { tryIntent } from './intent';

/** The ways to move a wire: it is taken out, and its kept end is wired to something else. */
export function reconnections(
  template: Template,
  edgeId: string,
  kept: Endpoint,
  other: Endpoint,
): Connections {
  const tried = tryIntent(template, (draft) => unwire(draft, [edgeId]));
  if (tried instanceof Cannot) return { plans: [], reason: tried.message };
  const { plans, reason } = connections(tried.draft.template, kept, other);
  return {
    reason,
    plans: plans.map((plan) => ({
      ...plan,
      intent(draft) {
        unwire(draft, [edgeId]);
        const label = plan.intent(draft);
        dropSparePlaceholders(draft);
        draft.condense();
        return label;
      },
    })),
  };
}
