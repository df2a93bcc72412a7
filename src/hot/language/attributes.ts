import { type Attribute, attributesOf, nestedIn, outputsOf } from '../forms';
import { memberOf, REMOTE_STACK } from '../kinds';
import { passedOn } from '../kinds/checks';
import { resourceInContext, type Stack } from '../stack';
import { at, isList, type Path, wordOf } from '../syntax';

/** Returns the attributes that fit a later argument of `get_attr`, given the arguments before it. */
export function attributesAt(stack: Stack, path: Path): Attribute[] {
  const { template, evaluator } = stack;
  const args = at(template.data, ...path.slice(0, -1));
  const before = isList(args) ? args.slice(0, Number(path.at(-1))) : [];
  const [name = '', attribute, further] = before.map((step) => wordOf(evaluator.value(step)));
  const resource = resourceInContext(stack, name);
  if (!resource || further !== undefined) return [];

  const findNested = nestedIn(stack);
  const nested = findNested(resource);
  if (nested?.isRemote && attribute === REMOTE_STACK.outputs) return outputsOf(nested);
  if (attribute !== undefined) {
    const member = memberOf(resource);
    const asksMember = member && passedOn(resource.type ?? '', [attribute, ''])?.step === 1;
    return asksMember ? attributesOf(template, { ...member, name }, findNested) : [];
  }
  const inside = Array.from((nested?.isRemote ? undefined : nested)?.resources.values() ?? [], (inner) => ({
    name: `resource.${inner.name}`,
    about: `The ID of the ${inner.type ?? 'resource'} inside it.`,
  }));
  return [...attributesOf(template, resource, findNested), ...inside];
}
