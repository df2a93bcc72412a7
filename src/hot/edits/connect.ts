import { Evaluator } from '../evaluate';
import {
  chipFor,
  dropSparePlaceholders,
  type End,
  endOf,
  isExternal,
  kindFor,
  propertyWrites,
  RECIPES,
  type Recipe,
  type Role,
  waitFor,
} from '../kinds';
import { Cannot, chainBetween, type Draft, referencesFrom, resourcesNeededBy, type Template } from '../model';
import { type Data, equal } from '../syntax';
import { type Intent, tryIntent } from './intent';

/** A resource by name, or a stand-in by the value that names it. */
export type Endpoint = { readonly resource: string } | { readonly role: Role; readonly value: Data };

export interface Plan {
  /** What will be written, in a sentence. */
  readonly label: string;
  readonly intent: Intent;
  /** It is only a `depends_on`, which any two resources can have. */
  readonly onlyOrders: boolean;
}

export interface Connections {
  /** The best first. */
  readonly plans: readonly Plan[];
  /** Why there is none. */
  readonly reason?: string | undefined;
}

type Attempt = (draft: Draft) => string | undefined;

/** The ways to wire two things, whichever of them the wire is drawn from. */
export function connections(template: Template, first: Endpoint, second: Endpoint): Connections {
  const ends = tryIntent(template, (draft) => [resolve(draft, first), resolve(draft, second)] as const);
  if (ends instanceof Cannot) return { plans: [], reason: ends.message };
  const [a, b] = ends.label;
  if (equal(a.value, b.value)) return { plans: [], reason: `${a.name} cannot be wired to itself.` };

  const directions = [
    {
      from: a,
      to: b,
      run:
        (write: Recipe['write']): Attempt =>
        (draft) =>
          write(draft, resolve(draft, first), resolve(draft, second)),
    },
    {
      from: b,
      to: a,
      run:
        (write: Recipe['write']): Attempt =>
        (draft) =>
          write(draft, resolve(draft, second), resolve(draft, first)),
    },
  ];
  const byRecipe = RECIPES.flatMap(({ between, write }) =>
    directions
      .filter(({ from, to }) => between[0].includes(from.role) && between[1].includes(to.role))
      .map(({ run }) => run(write)),
  );
  const byProperty = directions.flatMap(({ from, to, run }) => propertyWrites(from, to).map(run));
  const [forwards, backwards] = directions.map(({ run }) => run(waitFor));

  return (
    plansAmong(template, byRecipe, false) ??
    plansAmong(template, byProperty, false) ??
    orderings(template, forwards, backwards) ?? {
      plans: [],
      reason: `Nothing in a template joins ${noun(a)} to ${noun(b)}.`,
    }
  );
}

/** Wires two things in the best way there is. */
export function connect(first: Endpoint, second: Endpoint): Intent {
  return (draft) => {
    const { plans, reason = '' } = connections(draft.template, first, second);
    if (!plans[0]) throw new Cannot(reason);
    return plans[0].intent(draft);
  };
}

/** If the order that the wire was drawn in is impossible, the opposite is not what was asked for. */
function orderings(
  template: Template,
  forwards: Attempt | undefined,
  backwards: Attempt | undefined,
): Connections | undefined {
  const asked = forwards && plansAmong(template, [forwards], true);
  if (!asked || asked.plans.length === 0 || !backwards) return asked;
  return { plans: [...asked.plans, ...(plansAmong(template, [backwards], true)?.plans ?? [])] };
}

/** Undefined if none of the attempts applies to the pair. */
function plansAmong(
  template: Template,
  attempts: readonly Attempt[],
  onlyOrders: boolean,
): Connections | undefined {
  const plans: Plan[] = [];
  let reason: string | undefined;
  for (const attempt of attempts) {
    const checked: Attempt = (draft) => {
      const before = draft.template;
      const label = attempt(draft);
      if (label !== undefined) expectSound(before, draft.template);
      return label;
    };
    const tried = tryIntent(template, checked);
    if (tried instanceof Cannot) {
      reason ??= tried.message;
    } else if (tried.label !== undefined) {
      const { label } = tried;
      const intent: Intent = (draft) => {
        const written = checked(draft);
        dropSparePlaceholders(draft);
        return written ?? label;
      };
      plans.push({ label, intent, onlyOrders });
    }
  }
  if (plans.length > 0) return { plans };
  return reason === undefined ? undefined : { plans, reason };
}

/** Refuses a change whose new references close a cycle, or lead to a resource that is not created. */
export function expectSound(before: Template, after: Template): void {
  const evaluator = new Evaluator(after);
  for (const { name, body } of after.resources.values()) {
    if (before.resources.get(name)?.body === body) continue;
    const known = resourcesNeededBy(before, name);
    for (const { to, name: needed, via, guards } of referencesFrom(after, 'resources', name)) {
      if (to !== 'resources' || needed === undefined || known.includes(needed)) continue;
      const cycle = chainBetween(needed, name, (next) => resourcesNeededBy(after, next));
      if (cycle) throw new Cannot(`That would make a cycle: ${[name, ...cycle].join(' → ')}.`);
      if (
        via !== 'depends_on' &&
        evaluator.isEnabled(name) &&
        evaluator.isTaken(guards) &&
        !evaluator.isEnabled(needed)
      ) {
        throw new Cannot(
          `${needed} is not created, because its condition is false, so ${name} cannot refer to it.`,
        );
      }
    }
  }
}

function resolve(draft: Draft, endpoint: Endpoint): End {
  const { template } = draft;
  const end: End =
    'resource' in endpoint
      ? endOf(draft.resource(endpoint.resource))
      : { ...endpoint, name: chipFor(new Evaluator(template), endpoint.value)?.text ?? endpoint.role };
  return end.role === 'network' ? { ...end, external: isExternal(template, end.value) } : end;
}

function noun({ role, resource, name }: End): string {
  return resource ? name : `the ${kindFor(role).label.toLowerCase()} ${name}`;
}
