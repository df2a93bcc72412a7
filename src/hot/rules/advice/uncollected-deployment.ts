import { argumentsOf, isValueMap, MASK, type Value } from '../../evaluate';
import { isStructured, kindOf, nounFor } from '../../kinds';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { isCertain, resourceWithId, roleOf, setKeyFix, valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { configOf } from './queries/software';

const FORMAT = 'user_data_format';
const NEEDED = 'SOFTWARE_CONFIG';

export const uncollectedDeployment: Rule = {
  id: 'uncollected-deployment',
  summary: 'No server will run a software deployment.',
  *check(context) {
    const { stack } = context;
    for (const deployment of withRole(context, 'deployment', 'deployment-group')) {
      // The members of a group are written in one place, so one finding speaks for all of them.
      const judged = new Set<string>();
      for (const [steps, value] of serverValues(deployment)) {
        const path = stack.pathWithId(value);
        const target = path && stack.descendant(path);
        const key = JSON.stringify([target?.stack.nesting.path, target?.resource, deployment.pathOf(steps)]);
        // Heat refuses the simplest case itself, and deployment-target reports that.
        const isRefused =
          steps[0] === 'server' &&
          !deployment.isMember &&
          isCertain(deployment) &&
          roleOf(resourceWithId(context, value)) === 'server';
        if (target && !isRefused && !judged.has(key)) yield* judge(context, target, deployment.pathOf(steps));
        judged.add(key);
      }
      yield* withoutHook(context, deployment);
    }
  },
};

function serverValues(deployment: CheckedResource): [Path, Value | undefined][] {
  const { server, servers } = valuesOf(deployment);
  if (roleOf(deployment) === 'deployment') return [[['server'], server]];
  const byName = argumentsOf('members', servers)?.[0] ?? servers;
  if (isValueMap(byName)) return Object.entries(byName).map(([key, value]) => [['servers', key], value]);
  return [[['servers'], argumentsOf('each', servers)?.[1]]];
}

function* judge(context: RuleContext, target: ResourceInstance, path: Path): Iterable<Finding> {
  const { stack, builtinType, values, resource, isMember } = target;
  const { role } = kindOf(builtinType);
  const file =
    stack.nesting.owner.length > context.stack.nesting.owner.length ? stack.nesting.path : undefined;
  const label = isMember ? `The member of ${resource}` : resource;
  const name = file === undefined ? label : `${stack.secrets.isOutside ? MASK : label} in ${file}`;
  const format = values[FORMAT];
  if (role !== 'server' && role !== 'other') {
    const message = `${name} is a ${nounFor(role)}, so no server collects this deployment. Give it a server’s ID.`;
    yield { severity: 'warning', message, path };
  } else if (role === 'server' && typeof format === 'string' && format !== NEEDED) {
    yield {
      severity: 'warning',
      message: `${name} never collects this deployment: its ${FORMAT} is ${stack.secrets.quote(format, target.sourceOf('properties', [FORMAT]))}. Set it to ${NEEDED}.`,
      path,
      fix: file ? undefined : setKeyFix(context, [...target.sourceOf('self'), 'properties'], FORMAT, NEEDED),
    };
  }
}

/** The agent on the server chooses the hook that runs a config by its group. */
function* withoutHook(context: RuleContext, deployment: CheckedResource): Iterable<Finding> {
  const config = configOf(context, deployment);
  const { group, config: script } = valuesOf(config);
  if (!config || isStructured(config.builtinType) || group !== 'Heat::Ungrouped') return;
  if (typeof script !== 'string' || !script.startsWith('#!')) return;
  yield {
    severity: 'warning',
    message: `${config.name} is deployed but has no group, so the server’s agent has no hook to run it with. Set group to script.`,
    path: config.path,
    onKey: true,
    fix: setKeyFix(context, [...config.path, 'properties'], 'group', 'script'),
  };
}
