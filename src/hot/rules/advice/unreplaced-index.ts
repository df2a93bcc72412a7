import { isCollection, type Value } from '../../evaluate';
import { groupBy } from '../../model';
import { children, type Path, startsWith } from '../../syntax';
import type { CallSite, RuleContext } from '../context';
import { perResource } from '../queries/per-resource';
import { valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';

const USUAL = '%index%';

export const unreplacedIndex: Rule = {
  id: 'unreplaced-index',
  summary: 'A group’s %index% stands where Heat does not replace it, or does so too late.',
  *check(context) {
    const lookUps = groupBy(context.calls, ({ name, path }) =>
      path[0] === 'resources' && ['get_param', 'get_attr', 'Fn::Select'].includes(name) ? path[1] : undefined,
    );
    for (const group of withRole(context, 'group')) {
      const variable = valuesOf(group).index_var;
      if (typeof variable !== 'string' || variable === '') continue;
      for (const call of lookUps.get(group.resource) ?? [])
        if (startsWith(call.path, group.pathOf(['resource_def']))) yield* usedAsStep(context, call, variable);
    }
    yield* leftOver(context);
  },
};

function* usedAsStep({ evaluator }: RuleContext, call: CallSite, variable: string): Iterable<Finding> {
  const { name, args, path, data } = call;
  // A map may have the variable itself as a key, and then the look-up works.
  if (name !== 'get_attr' && evaluator.value(data)) return;
  for (const [index, written] of children(args)) {
    const step = evaluator.value(written);
    const isStep = name === 'Fn::Select' ? index === 0 : index !== 0;
    if (!isStep || typeof step !== 'string' || !step.includes(variable)) continue;
    yield {
      severity: 'warning',
      message: `${name} runs before ${variable} is replaced, so no member gets a value from it. Pass ${variable} to a nested template, and look the value up there.`,
      path: [...path, name, index],
    };
  }
}

/** A member's values have had their own group's variable replaced, so what is left reaches the cloud. */
const leftOver = perResource(function* (instance): Iterable<Finding> {
  // Configs, groups and nested templates may hand it on to a group that does replace it.
  if (!instance.isActive || !['server', 'port', 'volume'].includes(instance.role)) return;
  for (const [property, value] of Object.entries(valuesOf(instance))) {
    const steps = property === 'user_data' ? undefined : find(value, [property]);
    if (!steps) continue;
    const isKey = String(steps.at(-1)).includes(USUAL);
    yield {
      severity: 'warning',
      message: isKey
        ? `Heat replaces ${USUAL} only in values, not in keys. Build this map in a nested template.`
        : `${USUAL} stays as it is here. Only a ResourceGroup replaces it, and only if that is its index_var.`,
      path: instance.pathOf(steps),
      onKey: isKey,
    };
  }
});

function find(value: Value, steps: Path): Path | undefined {
  if (String(steps.at(-1)).includes(USUAL)) return steps;
  if (!isCollection(value)) return typeof value === 'string' && value.includes(USUAL) ? steps : undefined;
  for (const [key, item] of Object.entries(value)) {
    const found = find(item, [...steps, Array.isArray(value) ? Number(key) : key]);
    if (found) return found;
  }
  return undefined;
}
