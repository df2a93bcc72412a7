import { canonicalType, isNamedByConstraint } from '../../catalog';
import { attributeReadBy, resourceWithId, type Value } from '../../evaluate';
import { kindOf, networkPartOf, nounFor } from '../../kinds';
import {
  alarmUrlAttribute,
  type IdProperty,
  nounForType,
  nounForTypes,
  takesOnlyId,
  UUID,
} from '../../kinds/id-properties';
import { type Source, sourceOf } from '../../network';
import { outputOf, type ResourceInstance, type Stack } from '../../stack';
import { at } from '../../syntax';
import type { RuleContext } from '../context';
import { builtIn } from '../queries/built';
import { type IdUse, idUsesOf, propertyNameOf } from '../queries/id-uses';
import { launchRule } from '../queries/launch-rule';
import type { Fix } from '../rule';

const ID_OUTPUT = 'OS::stack_id';

/** Why a value does not fit, and the call that probably would. */
interface Misfit {
  readonly text: string;
  readonly call?:
    | { readonly get_attr: readonly [string, string] }
    | { readonly get_resource: string }
    | undefined;
}

export const wrongId = launchRule(
  { id: 'wrong-id', summary: 'A property is given the ID of another kind of thing than it takes.' },
  function* (context) {
    for (const { instance } of builtIn(context)) {
      for (const use of idUsesOf(instance)) {
        const misfit = misfitOf(context.top, instance, use);
        if (!misfit) continue;
        const source = sourceOf(instance, use.steps);
        yield {
          source,
          message: `${propertyNameOf(use)} takes ${wanted(use.property)}, but ${misfit.text}`,
          fix: fixFor(context, source, use.value, misfit),
        };
      }
    }
  },
);

function wanted({ wants, types }: IdProperty): string {
  if (wants === 'id') return `the ID of ${withArticle(nounForTypes(types))}`;
  return wants === 'url' ? 'a URL' : 'an address';
}

function withArticle(noun: string): string {
  return `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function fits({ types }: IdProperty, resource: ResourceInstance | undefined): boolean {
  return types.includes(canonicalType(resource?.builtinType ?? ''));
}

function misfitOf(top: Stack, owner: ResourceInstance, use: IdUse): Misfit | undefined {
  const { property, value } = use;
  if (typeof value === 'string') return bareName(top, owner, property, value) ?? nameForId(owner, use, value);
  const path = resourceWithId(value);
  const target = path && top.find(path);
  if (!target) return wrongAttribute(top, property, value);
  // A message must not tell what a file outside the project holds.
  if (fits(property, target) || target.isExternal || target.stack.secrets.isOutside) return undefined;
  const name = target.path.join('/');
  if (target.nestedTemplate) return nestedStackId(target, property);
  if (target.members && kindOf(target.builtinType).member)
    return { text: `this is the ID of the stack that holds the members of ${name}. Use get_attr with refs.` };

  const type = target.builtinType ?? '';
  const url = property.wants === 'url' ? alarmUrlAttribute(type) : undefined;
  if (url)
    return {
      text: `this is the ID of ${name}, so Aodh refuses the alarm. Use get_attr with ${url}.`,
      call: { get_attr: [target.name, url] },
    };
  // What other types give may be anything. An elastic IP, for one, gives its address.
  if (!isNamedByConstraint(type) && !networkPartOf(type)?.describes) return undefined;
  const advice = property.wants === 'id' ? 'Name the right resource' : 'Use get_attr';
  return { text: `this is the ID of the ${nounForType(type)} ${name}. ${advice}.` };
}

function nestedStackId(target: ResourceInstance, property: IdProperty): Misfit | undefined {
  const stack = target.nested?.stack;
  if (!stack || stack.secrets.isOutside || stack.template.outputs.has(ID_OUTPUT)) return undefined;
  const text = `${target.path.join('/')} has no ${ID_OUTPUT} output, so this is the ARN of its stack.`;
  const [output, ...others] = [...stack.template.outputs.keys()].filter((name) =>
    fits(property, stack.find(resourceWithId(outputOf(stack, name)) ?? [])),
  );
  if (output === undefined || others.length > 0 || target.nestedTemplate?.isRemote)
    return { text: `${text} Use get_attr with one of its outputs.` };
  return {
    text: `${text} Use get_attr: [${target.name}, ${output}].`,
    call: { get_attr: [target.name, output] },
  };
}

/** The kinds of thing that an attribute can lead to, and that are roles too. */
const HOP_ROLES = ['network', 'subnet', 'port', 'security-group'] as const;

function wrongAttribute(top: Stack, property: IdProperty, value: Value): Misfit | undefined {
  const read = property.wants === 'url' ? undefined : attributeReadBy(value);
  const meaning = read && networkPartOf(top.find(read.resource)?.builtinType ?? '')?.attribute?.(read.path);
  if (!meaning || meaning.gives === 'name') return undefined;
  const advice = 'Read another attribute, or use get_resource.';
  if (meaning.gives !== 'id')
    return property.wants === 'id' ? { text: `this attribute is an address. ${advice}` } : undefined;
  const role = HOP_ROLES.find((each) => each === meaning.hops.at(-1)?.to);
  return role && !property.types.some((type) => kindOf(type).role === role)
    ? { text: `this attribute is the ID of a ${nounFor(role)}. ${advice}` }
    : undefined;
}

/** The name of a resource in its template means nothing to a cloud, unless the resource has that name there too. */
function bareName(
  top: Stack,
  owner: ResourceInstance,
  property: IdProperty,
  text: string,
): Misfit | undefined {
  const sibling = text === owner.resource ? undefined : top.find([...owner.stack.nesting.owner, text]);
  if (!sibling?.isCreated || sibling.isExternal || !fits(property, sibling)) return undefined;
  const { name } = sibling.values;
  if (name === text || (name !== undefined && typeof name !== 'string')) return undefined;
  return {
    text: 'this text is only the name of a resource in the template, which the cloud does not know it by. Use get_resource.',
    call: { get_resource: text },
  };
}

/** Only text that is written in place is judged, since a parameter often holds a name until the ID is looked up. */
function nameForId(owner: ResourceInstance, use: IdUse, text: string): Misfit | undefined {
  if (!takesOnlyId(owner.builtinType ?? '', propertyNameOf(use)) || text === '' || UUID.test(text))
    return undefined;
  return at(owner.stack.template.data, ...owner.sourceOf('properties', use.steps)) === text
    ? { text: 'this is no ID, and Heat looks no name up here. Use get_resource, or give the ID.' }
    : undefined;
}

/** Replaces only what is written in place: a bare name, or a `get_resource` of the same resource. */
function fixFor(
  { template }: RuleContext,
  { path }: Source,
  value: Value,
  { call }: Misfit,
): Fix | undefined {
  if (!call) return undefined;
  const written = at(template.data, ...path);
  const isInPlace = 'get_attr' in call ? at(written, 'get_resource') === call.get_attr[0] : written === value;
  const [name = ''] = Object.keys(call);
  return isInPlace
    ? { label: `Use ${name}`, changes: [{ op: 'set', path, value: call }], risk: 'guess' }
    : undefined;
}
