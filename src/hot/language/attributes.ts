import { type Attribute, attributesOf, nestedIn } from '../forms';
import { memberOf } from '../kinds';
import { passedOn } from '../kinds/checks';
import type { Stack } from '../stack';
import { at, isList, type Path, wordOf } from '../syntax';
import { withMappedType } from './expectations';

/** Returns the attributes that fit a later argument of `get_attr`, given the arguments before it. */
export function attributesAt(stack: Stack, path: Path): Attribute[] {
  const { template, evaluator } = stack;
  const args = at(template.data, ...path.slice(0, -1));
  const before = isList(args) ? args.slice(0, Number(path.at(-1))) : [];
  const [name = '', attribute, further] = before.map((step) => wordOf(evaluator.value(step)));
  const written = template.resources.get(name);
  if (!written || further !== undefined) return [];

  const findNested = nestedIn(stack);
  const resource = withMappedType(stack, written);
  if (attribute !== undefined) {
    const member = memberOf(resource);
    const asksMember = member && passedOn(resource.type ?? '', [attribute, ''])?.step === 1;
    return asksMember ? attributesOf(template, { ...withMappedType(stack, member), name }, findNested) : [];
  }
  const inside = Array.from(findNested(resource)?.resources.values() ?? [], (inner) => ({
    name: `resource.${inner.name}`,
    about: `The ID of the ${inner.type ?? 'resource'} inside it.`,
  }));
  return [...attributesOf(template, resource, findNested), ...inside];
}
