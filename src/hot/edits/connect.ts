import { evaluatorOf } from '../evaluate';
import {
  AlreadyConnected,
  chipFor,
  dropSparePlaceholders,
  endOf,
  isExternal,
  memberEnd,
  networkEnd,
  nounFor,
  outputWrites,
  propertyWrites,
  RECIPES,
  type Recipe,
  type Role,
  type WireEnd,
  waitFor,
  writeWire,
} from '../kinds';
import { type Draft, EditRefused, type Template } from '../model';
import { stackOf } from '../stack';
import { type Data, equal } from '../syntax';
import { type Intent, tryIntent } from './intent';
import { parameterWrites } from './pass';
import { expectSound } from './soundness';

/** A resource by name, or a stand-in by the value that names it. */
export type Endpoint =
  { readonly resource: string } | { readonly role: Role; readonly value: Data; readonly name?: string };

export interface WirePlan {
  /** What will be written, in a sentence. */
  readonly label: string;
  readonly intent: Intent;
  /** The plan only adds a `depends_on`, which any two resources can have. */
  readonly onlyOrders: boolean;
}

export interface WirePlans {
  /** The possible wires, the best first. */
  readonly plans: readonly WirePlan[];
  /** Why there is no plan. */
  readonly reason?: string | undefined;
}

/** Writes a wire and returns its label, or nothing if it does not apply to the pair. */
type Attempt = (draft: Draft) => string | undefined;

/** An end that can be looked up afresh, since a plan may be carried out on a later text than it was made for. */
interface LiveEnd extends WireEnd {
  within(draft: Draft): WireEnd;
}

/** The ways to wire two things, whichever of them the wire is drawn from. */
export function connections(template: Template, first: Endpoint, second: Endpoint): WirePlans {
  const lastResort = (): WirePlans | undefined => {
    const passes = outputPlans(template, first, second) ?? outputPlans(template, second, first);
    const waits = orderings(template, first, second);
    // The plain wait is first, since `hotplate edit connect` takes the first plan and must not guess at an input.
    return passes ? { plans: [...(waits?.plans ?? []), ...passes] } : waits;
  };
  return connectionsOr(lastResort, template, [first, second]);
}

/** The plans that pass a deployment's output to another. They are no recipes, which would rule out the plain wait. */
function outputPlans(
  template: Template,
  source: Endpoint,
  target: Endpoint,
): readonly WirePlan[] | undefined {
  const [from, to] = [source, target].map((end) =>
    'resource' in end ? template.resources.get(end.resource) : undefined,
  );
  if (!from || !to) return undefined;
  const attempts = outputWrites(template, endOf(from), endOf(to)).map(
    (write): Attempt =>
      (draft) =>
        write(draft, resolve(draft, source), resolve(draft, target)),
  );
  const plans = plansAmong(template, attempts)?.plans;
  return plans?.length ? plans : undefined;
}

/** Like `connections`, but never offers a `depends_on`, which is slow to check in a large stack. */
export function attachments(template: Template, first: Endpoint, second: Endpoint): WirePlans {
  const reason = 'These two have nothing to do with each other.';
  return connectionsOr(() => ({ plans: [], reason }), template, [first, second]);
}

function connectionsOr(
  lastResort: () => WirePlans | undefined,
  template: Template,
  [first, second]: readonly [Endpoint, Endpoint],
): WirePlans {
  const ends = tryIntent(template, (draft) => [resolve(draft, first), resolve(draft, second)] as const);
  if (ends instanceof EditRefused) return { plans: [], reason: ends.message };
  const [a, b] = ends.label;
  if (equal(a.value, b.value)) return { plans: [], reason: `${a.name} cannot be wired to itself.` };

  const forwards = liveEndsOf(template, first, a).flatMap((from) =>
    liveEndsOf(template, second, b).map((to) => [from, to] as const),
  );
  const pairs = [...forwards, ...forwards.map(([from, to]) => [to, from] as const)];
  const attempt =
    (write: Recipe['write'], from: LiveEnd, to: LiveEnd): Attempt =>
    (draft) =>
      writeWire(draft, write, from.within(draft), to.within(draft));

  const byRecipe = RECIPES.flatMap(({ between, write }) =>
    pairs
      .filter(([from, to]) => between[0].includes(from.role) && between[1].includes(to.role))
      .map(([from, to]) => attempt(write, from, to)),
  );
  const byProperty = (): Attempt[] =>
    pairs.flatMap(([from, to]) =>
      [...(to.isMember ? [] : propertyWrites(from, to)), ...parameterWrites(stackOf(template), from, to)].map(
        (write) => attempt(write, from, to),
      ),
    );

  return (
    plansAmong(template, byRecipe) ??
    plansAmong(template, byProperty()) ??
    lastResort() ?? {
      plans: [],
      reason: `Nothing in a template joins ${noun(a)} to ${noun(b)}.`,
    }
  );
}

/** Wires two things in the best way there is. */
export function connect(first: Endpoint, second: Endpoint): Intent {
  return (draft) => {
    const { plans, reason = '' } = connections(draft.template, first, second);
    if (!plans[0]) throw new EditRefused(reason);
    return plans[0].intent(draft);
  };
}

/** The plan that makes the first resource depend on the second. */
export function ordering(template: Template, first: Endpoint, second: Endpoint): WirePlans | undefined {
  return plansAmong(
    template,
    [(draft) => waitFor(draft, resolve(draft, first), resolve(draft, second))],
    true,
  );
}

/** Offers `depends_on` both ways, or not at all if the direction that the user drew is impossible. */
function orderings(template: Template, first: Endpoint, second: Endpoint): WirePlans | undefined {
  const asked = ordering(template, first, second);
  if (!asked || asked.plans.length === 0) return asked;
  return { plans: [...asked.plans, ...(ordering(template, second, first)?.plans ?? [])] };
}

/** The attempts that succeed, as plans. Undefined if none of them applies to the pair. */
export function plansAmong(
  template: Template,
  attempts: readonly Attempt[],
  onlyOrders = false,
): WirePlans | undefined {
  const plans: WirePlan[] = [];
  let reason: string | undefined;
  for (const attempt of attempts) {
    const checked: Attempt = (draft) => {
      const before = draft.template;
      const label = attempt(draft);
      if (label !== undefined) expectSound(before, draft.template);
      return label;
    };
    const tried = tryIntent(template, checked);
    if (tried instanceof AlreadyConnected) return { plans: [], reason: tried.message };
    if (tried instanceof EditRefused) {
      reason ??= tried.message;
    } else if (tried.label !== undefined) {
      const intent: Intent = (draft) => {
        const label = checked(draft);
        if (label === undefined)
          throw new EditRefused('The template has changed, and that wire no longer fits.');
        dropSparePlaceholders(draft);
        return label;
      };
      plans.push({ label: tried.label, intent, onlyOrders });
    }
  }
  if (plans.length > 0) return { plans };
  return reason === undefined ? undefined : { plans, reason };
}

export function resolve(draft: Draft, endpoint: Endpoint): WireEnd {
  const { template } = draft;
  const end: WireEnd =
    'resource' in endpoint
      ? endOf(draft.resource(endpoint.resource))
      : {
          ...endpoint,
          name: endpoint.name ?? chipFor(evaluatorOf(template), endpoint.value)?.text ?? endpoint.role,
        };
  return end.role === 'network' ? { ...end, external: isExternal(template, end.value) } : end;
}

/** Each end is wired as itself. A group is also wired as its member, and another service's network as a network. */
function liveEndsOf(template: Template, endpoint: Endpoint, end: WireEnd): LiveEnd[] {
  const whole: LiveEnd = { ...end, within: (draft) => resolve(draft, endpoint) };
  const network = networkEnd(template, end);
  if (network)
    return [
      whole,
      {
        ...network,
        within: (draft) => networkEnd(draft.template, whole.within(draft)) ?? whole.within(draft),
      },
    ];
  const member = memberEnd(end);
  if (!member) return [whole];
  return [whole, { ...member, within: (draft) => memberEnd(whole.within(draft)) ?? whole.within(draft) }];
}

function noun({ role, resource, name }: WireEnd): string {
  return resource ? name : `the ${nounFor(role)} ${name}`;
}
