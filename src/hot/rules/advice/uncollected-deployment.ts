import { isValueMap, MASK, type Stack, Unknown, type Value } from '../../evaluate';
import { isStructured, nounFor } from '../../kinds';
import { asCall } from '../../model';
import { at, type Data, isList, type Path, wordOf } from '../../syntax';
import type { Finding, Rule } from '../rule';
import { childStack, type Subject } from '../subject';
import { Instance } from '../subject/instance';
import {
  isCertain,
  resourceWithId,
  roleOf,
  setKeyFix,
  valuesOf,
  withRole,
  writtenFor,
} from './survey/resources';
import { configOf } from './survey/software';

const FORMAT = 'user_data_format';
const NEEDED = 'SOFTWARE_CONFIG';
/** The attributes through which a group gives its members' IDs. */
const MEMBER_IDS = /^(refs|refs_map|resource\.[^.]+)$/;

export const uncollectedDeployment: Rule = {
  id: 'uncollected-deployment',
  summary: 'No server will run a software deployment.',
  *check(subject) {
    const targets = new Targets(subject);
    for (const deployment of withRole(subject, 'deployment', 'deployment-group')) {
      for (const [steps, value] of serverValues(deployment)) {
        const direct = resourceWithId(subject, value);
        const target = direct
          ? targets.identifiedBy(direct)
          : targets.behind(writtenFor(subject, deployment, steps));
        // Heat itself refuses the plainest case, which is reported as that.
        const isRefused =
          steps[0] === 'server' &&
          !deployment.isMember &&
          isCertain(deployment) &&
          roleOf(direct) === 'server';
        if (target && !isRefused) yield* judge(subject, target, deployment.pathOf(steps));
      }
      yield* withoutHook(subject, deployment);
    }
  },
};

function serverValues(deployment: Instance): [Path, Value | undefined][] {
  const { server, servers } = valuesOf(deployment);
  if (roleOf(deployment) === 'deployment') return [[['server'], server]];
  return isValueMap(servers)
    ? Object.entries(servers).map(([key, value]) => [['servers', key], value])
    : [[['servers'], servers]];
}

interface Target {
  readonly instance: Instance;
  /** The nested template that it is in. */
  readonly file?: string;
}

/** Follows an ID back to its resource, through a group and into a nested template. */
class Targets {
  private readonly stacks = new Map<Instance, Stack | undefined>();

  constructor(private readonly subject: Subject) {}

  behind(written: Data | undefined): Target | undefined {
    const call = asCall(written, this.subject.template.version);
    const [name, attribute, next] = call?.name === 'get_attr' && isList(call.args) ? call.args : [];
    const owner = typeof name === 'string' ? this.subject.resources.get(name) : undefined;
    if (!owner || typeof attribute !== 'string') return undefined;
    const [member] = owner.members;
    if (!member) return this.output(owner, attribute);
    if (MEMBER_IDS.test(attribute)) return this.identifiedBy(member);
    return this.output(member, ['attributes', 'outputs'].includes(attribute) ? wordOf(next) : attribute);
  }

  identifiedBy(instance: Instance): Target | undefined {
    return instance.child ? this.output(instance, 'OS::stack_id') : { instance };
  }

  private output(parent: Instance, name: string): Target | undefined {
    if (parent.child?.status !== 'template') return undefined;
    const { template } = parent.child;
    if (!this.stacks.has(parent)) this.stacks.set(parent, childStack(parent));
    const stack = this.stacks.get(parent);
    const value = stack?.evaluator.resolve(at(template.outputs.get(name), 'value'));
    const id = value instanceof Unknown ? value.clues.idOf : undefined;
    const instance = stack && id !== undefined ? Instance.of(stack, id) : undefined;
    return stack && instance && { instance, file: stack.nesting.path };
  }
}

function* judge(subject: Subject, { instance, file }: Target, path: Path): Iterable<Finding> {
  const role = roleOf(instance);
  const isOutside = instance.branch.stack.secrets.isOutside;
  const name = file ? `${isOutside ? MASK : instance.name} in ${file}` : instance.label;
  const format = valuesOf(instance)[FORMAT];
  if (role !== 'server' && role !== 'other') {
    const message = `${name} is a ${nounFor(role)}, so no server collects this deployment. Give it a server’s ID.`;
    yield { severity: 'warning', message, path };
  } else if (role === 'server' && typeof format === 'string' && format !== NEEDED) {
    yield {
      severity: 'warning',
      message: `${name} never collects this deployment: its ${FORMAT} is ${instance.quote(format, [FORMAT])}. Set it to ${NEEDED}.`,
      path,
      fix: file ? undefined : setKeyFix(subject, [...instance.path, 'properties'], FORMAT, NEEDED),
    };
  }
}

/** The agent on the server chooses the hook that runs a config by its group. */
function* withoutHook(subject: Subject, deployment: Instance): Iterable<Finding> {
  const config = configOf(subject, deployment);
  const { group, config: script } = valuesOf(config);
  if (!config || isStructured(config.builtinType) || group !== 'Heat::Ungrouped') return;
  if (typeof script !== 'string' || !script.startsWith('#!')) return;
  yield {
    severity: 'warning',
    message: `${config.name} is deployed but has no group, so the server’s agent has no hook to run it with. Set group to script.`,
    path: config.path,
    onKey: true,
    fix: setKeyFix(subject, [...config.path, 'properties'], 'group', 'script'),
  };
}
