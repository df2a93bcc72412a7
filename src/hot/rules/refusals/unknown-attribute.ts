import { isCollection, isKnown, pythonText } from '../../evaluate';
import { REMOTE_STACK } from '../../kinds';
import { answersOnlyToSchema, passedOn } from '../../kinds/checks';
import { at, isList } from '../../syntax';
import { type CheckedResource, CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';
import { replaceFix } from '../suggest';

export const unknownAttribute: Rule = {
  id: 'unknown-attribute',
  summary: 'get_attr asks for an attribute or output that is not there.',
  *check({ template, resources, evaluator, heatChecks, speller, calls }) {
    for (const call of calls) {
      if (call.name !== 'get_attr' || !isList(call.args)) continue;
      const isValidated = heatChecks.stageOf(call) >= CheckStage.validated;
      const stray = call.args.findIndex((step, index) => index > 0 && isCollection(evaluator.resolve(step)));
      if (stray !== -1) {
        // In the first template version, Heat follows a path into an attribute only once the attribute has a value.
        const severity = errorIf(isValidated && (stray === 1 || template.version.date > '2013-05-23'));
        const message = 'A step of get_attr must be a name or an index, not a map or a list.';
        yield { severity, message, path: [...call.path, 'get_attr', stray] };
        continue;
      }
      const [name, ...steps] = call.args.slice(0, 3).map((argument) => {
        const value = evaluator.resolve(argument) ?? null;
        return value !== null && isKnown(value) ? pythonText(value) : undefined;
      });
      const target = name === undefined ? undefined : resources.get(name);
      const miss = target && lookUp(target, steps);
      if (!miss) continue;

      const path = [...call.path, 'get_attr', miss.step + 1];
      const shown = evaluator.secrets.quote(miss.name, path);
      const known = miss.owner.hasOutsideChild ? [] : miss.known;
      const suggestion = speller.suggest(miss.name, shown === miss.name ? known : []);
      const listed = known.length > 0 ? ` It has ${known.slice(0, MAX_LISTED).join(', ')}.` : '';

      yield {
        severity: errorIf(miss.isRefused && isValidated && evaluator.isEnabled(target.name)),
        message: `${miss.owner.label} has no ${miss.owner.child || (miss.step > 0 && miss.owner.resolved.nestedTemplate) ? 'output' : 'attribute'} ${shown}.${suggestion.text || listed}`,
        path,
        fix: at(call.args, miss.step + 1) === miss.name ? replaceFix(path, suggestion) : undefined,
      };
    }
  },
};

const MAX_LISTED = 12;

interface Miss {
  readonly owner: CheckedResource;
  readonly name: string;
  /** The index of the argument, counted from the attribute's name. */
  readonly step: number;
  readonly known: readonly string[];
  readonly isRefused: boolean;
}

function lookUp(owner: CheckedResource, steps: readonly (string | undefined)[]): Miss | undefined {
  const { implementation, child } = owner;
  const [name] = steps;
  if (name === undefined) return undefined;
  const miss = (known: readonly string[], isRefused: boolean): Miss | undefined =>
    name === 'show' || known.includes(name) ? undefined : { owner, name, step: 0, known, isRefused };

  if (child?.status === 'template') {
    const { outputs, resources } = child.template;
    // Heat takes any name for a nested template's attribute until the stack exists.
    if (!name.startsWith('resource.')) return miss([...outputs.keys()], false);
    const inner = name.split('.')[1] ?? '';
    return resources.has(inner)
      ? undefined
      : miss(
          [...resources.keys()].map((each) => `resource.${each}`),
          false,
        );
  }
  const remote = name === REMOTE_STACK.outputs ? owner.resolved.nested?.stack : undefined;
  if (remote && !remote.secrets.isOutside) {
    const [, output] = steps;
    const known = [...remote.template.outputs.keys()];
    if (output === undefined || known.includes(output)) return undefined;
    return { owner, name: output, step: 1, known, isRefused: false };
  }
  if (implementation.kind !== 'builtin') return undefined;
  const { type, schema } = implementation;
  const own = Object.keys(schema.attributes);
  if (!schema.openAttributes) return miss(own, true);

  const asked = passedOn(type, steps);
  const [member] = owner.members;
  if (!asked)
    return answersOnlyToSchema(type) && !name.startsWith('resource.') ? miss(own, false) : undefined;
  const inner = member && lookUp(member, [asked.name, steps[asked.step + 1]]);
  const isChecked = member?.checkLevel !== 'none' && (asked.member ?? member?.name) === member?.name;
  return inner && { ...inner, step: inner.step + asked.step, isRefused: inner.isRefused && isChecked };
}
