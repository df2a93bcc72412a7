import { Budget, describeShape, type Evaluator, isKnown, isTruthy, type PropertyFault } from '../../evaluate';
import { isObjectionDropped } from '../../kinds/newer-checks';
import { type Guard, oncePer } from '../../model';
import { perEntry, type Stack, type StackTree } from '../../stack';
import { at, type Data, formatPath, isList, type Path, startsWith } from '../../syntax';
import { joined } from '../../words';
import { type CallSite, type CheckedResource, callsInOutput, callsInResource, isNewer } from '../context';
import type { Finding, Rule } from '../rule';
import { TYPE_NAMES } from '../wording';
import { parametersIn, testsIn } from './queries/conditions';
import { newServiceFaults } from './queries/service-faults';
import { unguardedReferences } from './queries/unguarded-references';

/** Each way through the conditions of a resource or an output means evaluating it once more. */
const MAX_WAYS = 16;

/** This work has a limit of its own, so that it never makes a valid template meet the limit on real values. */
const budgetOf = oncePer((_: StackTree) => new Budget());

type Fault = Pick<Finding, 'path' | 'message'>;

export const untakenBranch: Rule = {
  id: 'untaken-branch',
  summary: 'A fault that shows once a condition comes out the other way.',
  *check({ stack, template, resources, calls }) {
    if (template.conditions.size === 0 && !calls.some(({ name }) => name === 'if')) return;
    for (const resource of resources.values()) yield* findingsInResource(resource);
    for (const name of template.outputs.keys()) yield* findingsInOutput(stack, name);
    yield* unguardedReferences(stack);
  },
};

const findingsInResource = oncePer((resource: CheckedResource): Finding[] => {
  const { stack } = resource.resolved;
  if (at(stack.template.data, ...resource.path, 'external_id') !== undefined) return [];
  return findingsIn(stack, resource.path, callsInResource(stack, resource.name), (evaluator) =>
    resource.withMembers().flatMap((instance) => propertyFaults(instance, evaluator)),
  );
});

const findingsInOutput = perEntry('outputs', (stack, name) =>
  findingsIn(stack, ['outputs', name], callsInOutput(stack, name), () => []),
);

function findingsIn(
  stack: Stack,
  entry: Path,
  calls: readonly CallSite[],
  otherFaults: (evaluator: Evaluator) => Fault[],
): Finding[] {
  const condition = at(stack.template.data, ...entry, 'condition');
  const own: Guard[] = condition === undefined ? [] : [{ condition, outcome: true }];
  const found = new Map<string, Finding>();
  for (const guards of untakenWays(stack.evaluator, own, calls)) {
    const evaluator = supposing(stack, guards);
    const failures = calls.flatMap((call): Fault[] => {
      if (call.context !== 'value' || !isSure(evaluator, call.guards)) return [];
      evaluator.resolve(call.data);
      const failure = evaluator.failures.get(call.data);
      // The rule failing-call has what also fails as things stand.
      const isReported = stack.evaluator.isTaken([...own, ...call.guards]) && failsIn(stack.evaluator, call);
      return failure?.cause === 'arguments' && !isReported
        ? [{ path: [...call.path, call.name], message: failure.message }]
        : [];
    });
    for (const { path, message } of [...failures, ...otherFaults(evaluator)]) {
      const key = JSON.stringify([path, message]);
      if (!found.has(key))
        found.set(key, {
          severity: 'warning',
          message: `When ${describe(guards)}: ${message}`,
          path,
          onKey: true,
        });
    }
  }
  return [...found.values()];
}

function failsIn(evaluator: Evaluator, { data }: CallSite): boolean {
  evaluator.resolve(data);
  return evaluator.failures.has(data);
}

function isSure(evaluator: Evaluator, guards: readonly Guard[]): boolean {
  return guards.every(({ condition, outcome }) => evaluator.condition(condition) === outcome);
}

/** Returns the outcomes that lead into each branch that is not sure to be taken. */
function untakenWays(
  evaluator: Evaluator,
  own: readonly Guard[],
  calls: readonly CallSite[],
): (readonly Guard[])[] {
  const ways = calls.flatMap(({ name, args, guards }) =>
    name === 'if' && isList(args)
      ? [true, false].map((outcome) => [...own, ...guards, { condition: args[0] ?? null, outcome }])
      : [],
  );
  const isPossible = (guards: readonly Guard[]): boolean =>
    guards.every(
      ({ condition, outcome }) =>
        condition !== !outcome &&
        !guards.some((other) => other.condition === condition && other.outcome !== outcome),
    );
  const untaken = [own, ...ways].filter((guards) => !isSure(evaluator, guards) && isPossible(guards));
  const keyOf = (guards: readonly Guard[], index: number): string | number =>
    guards.every(({ condition }) => typeof condition === 'string') ? describe(guards) : index;
  return [...new Map(untaken.map((guards, index) => [keyOf(guards, index), guards])).values()].slice(
    0,
    MAX_WAYS,
  );
}

/** Whoever turns an option on also sets what it tests, and what is still empty. So those parameters are not known. */
function supposing({ template, evaluator, tree }: Stack, guards: readonly Guard[]): Evaluator {
  const tested = new Set(
    guards.flatMap(({ condition }) => testsIn(template, condition)).flatMap(parametersIn),
  );
  const keeps = (name: string): boolean => {
    const value = evaluator.resolveParameter(name);
    return !tested.has(name) && isKnown(value) && isTruthy(value);
  };
  return evaluator.supposing(guards, keeps, budgetOf(tree));
}

function describe(guards: readonly Guard[]): string {
  const nameOf = (condition: Data): string => (typeof condition === 'string' ? condition : 'its condition');
  return joined([...new Set(guards.map(({ condition, outcome }) => `${nameOf(condition)} is ${outcome}`))]);
}

/** Returns what is wrong with a resource's properties under the supposition, and is not reported as things stand. */
function propertyFaults(instance: CheckedResource, evaluator: Evaluator): Fault[] {
  const { resolved, builtinType, faults, checkLevel, verdict } = instance;
  const start = resolved.writtenPath('properties');
  const written = at(evaluator.template.data, ...start);
  const properties = written === undefined ? undefined : resolved.read(evaluator.resolve(written));
  if (!properties || instance.hasOutsideChild) return [];
  const isNew = (fault: PropertyFault): boolean =>
    !isNewer(instance, fault) &&
    !faults.some(({ kind, path }) => kind === fault.kind && startsWith(path, fault.path)) &&
    // A group fills in its index only after this.
    !(
      instance.isMember &&
      'value' in fault &&
      typeof fault.value === 'string' &&
      fault.value.includes(indexVariableOf(instance))
    );
  const reported = checkLevel === 'none' ? [] : (verdict?.objections ?? []);
  const objections = (instance.judge(properties)?.objections ?? []).filter(
    (objection) =>
      !isObjectionDropped(builtinType, properties.values, objection) &&
      !reported.some(({ message }) => message === objection.message),
  );
  return [
    ...properties.faults.filter(isNew).flatMap((fault) => {
      const message = messageFor(instance, fault);
      return message === undefined ? [] : { path: fault.path, message };
    }),
    ...objections,
    // What Heat refuses never reaches a service.
    ...(properties.faults.length === 0 ? newServiceFaults(resolved, properties.values) : []),
  ].map(({ path, message }) => ({ path: evaluator.sourceOf(start, path), message }));
}

function indexVariableOf({ resolved }: CheckedResource): string {
  const variable = resolved.group?.values.index_var;
  return typeof variable === 'string' ? variable : '%index%';
}

/** It quotes no value, and nothing of a nested template's constraints, since either may be a secret. */
function messageFor(instance: CheckedResource, fault: PropertyFault): string | undefined {
  const name = instance.quote(formatPath(fault.path), fault.path.slice(0, -1));
  switch (fault.kind) {
    case 'type':
      return `${name} must be ${TYPE_NAMES[fault.schema.type]}, but it is ${describeShape(fault.value)}.`;
    case 'constraint':
      return `${name} must ${instance.child ? `meet the constraints in ${instance.type}` : fault.must}.`;
    case 'missing':
      return `${name} must be set.`;
    case 'unknown':
      return `${instance.type} has no ${name}. Correct it, or remove it.`;
    default:
      return undefined;
  }
}
