/** Says why a value cannot name what its property takes. */

import { canonicalType, isNamedByConstraint } from '../../catalog';
import {
  attributeReadBy,
  entryOf,
  itemsOf,
  partsOf,
  resourceWithId,
  Unknown,
  type Value,
  type ValueMap,
} from '../../evaluate';
import { kindOf, networkPartOf, nounFor, type Role } from '../../kinds';
import {
  alarmUrlAttribute,
  type IdProperty,
  mayBeEmpty,
  nounForType,
  nounForTypes,
  takesOnlyId,
  UUID,
} from '../../kinds/id-properties';
import { outputOf, type ResourceInstance, type Stack } from '../../stack';
import { at } from '../../syntax';
import { type IdUse, propertyNameOf } from './id-uses';
import { isSet } from './resources';

const ID_OUTPUT = 'OS::stack_id';
/** The ID of these is sure to be no other thing's, although no property asks for it. */
const OWN_ID_ROLES: readonly Role[] = [
  'router-interface',
  'router-gateway',
  'floating-ip-association',
  'group',
];

/** Why a value does not fit, and the call that probably would. */
export interface Misfit {
  readonly text: string;
  readonly call?:
    | { readonly get_attr: readonly [string, string] }
    | { readonly get_resource: string }
    | undefined;
}

export function isEmptyId({ builtinType = '' }: ResourceInstance, values: ValueMap, use: IdUse): boolean {
  if (use.property.wants !== 'id' || isSet(use.value)) return false;
  const entry = use.steps[0] === 'networks' ? itemsOf(values.networks)[Number(use.steps[1])] : undefined;
  const isPortBesideNetwork =
    propertyNameOf(use) === 'port' && ['network', 'subnet'].some((key) => isSet(entryOf(entry, key)));
  return !isPortBesideNetwork && !mayBeEmpty(builtinType, propertyNameOf(use));
}

export function emptyIdMessage(use: IdUse, subject = 'This'): string {
  return `${subject} is empty, and an empty ${propertyNameOf(use)} does not count as left out, so the launch fails. Name the ${nounForTypes(use.property.types)}, or leave the entry out, for example with an if that has no else.`;
}

export function wrongIdMessage(use: IdUse, { text }: Misfit): string {
  return `${propertyNameOf(use)} takes ${wanted(use.property)}, but ${text}`;
}

function wanted({ wants, types }: IdProperty): string {
  if (wants === 'config') return 'a config';
  if (wants === 'id') return `the ID of ${withArticle(nounForTypes(types))}`;
  return wants === 'url' ? 'a URL' : 'an address';
}

function withArticle(noun: string): string {
  return `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function fits({ types }: IdProperty, resource: ResourceInstance | undefined): boolean {
  return types.includes(canonicalType(resource?.builtinType ?? ''));
}

export function misfitOf(top: Stack, owner: ResourceInstance, use: IdUse): Misfit | undefined {
  const { property, value } = use;
  if (typeof value === 'string') return bareName(top, owner, property, value) ?? nameForId(owner, use, value);
  const path = resourceWithId(value);
  const target = path && top.find(path);
  if (!target) return property.wants === 'url' ? idInUrl(top, value) : wrongAttribute(top, owner, use);
  // A message must not tell what a file outside the project holds.
  if (fits(property, target) || target.isExternal || target.stack.secrets.isOutside) return undefined;
  const name = target.path.join('/');
  if (target.nestedTemplate) return nestedStackId(target, property);
  const { role, member } = kindOf(target.builtinType);
  if (target.members && member && !property.types.some((type) => kindOf(type).member))
    return { text: `this is the ID of the stack that holds the members of ${name}. Use get_attr with refs.` };

  const type = target.builtinType ?? '';
  const url = property.wants === 'url' ? alarmUrlAttribute(type) : undefined;
  if (url)
    return {
      text: `this is the ID of ${name}, so Aodh refuses the alarm. Use get_attr with ${url}.`,
      call: { get_attr: [target.name, url] },
    };
  // What other types give may be anything. An elastic IP, for one, gives its address.
  if (!isNamedByConstraint(type) && !networkPartOf(type)?.describes && !OWN_ID_ROLES.includes(role))
    return undefined;
  const advice = property.types.length > 0 ? 'Name the right resource' : 'Use get_attr';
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

/** An alarm's action is often a URL behind `trust+`. */
function idInUrl(top: Stack, value: Value): Misfit | undefined {
  const [start, term, ...rest] = value instanceof Unknown ? partsOf(value) : [];
  if (start !== 'trust+' || typeof term !== 'object' || term.kind !== 'id' || rest.length > 0)
    return undefined;
  const target = top.find(term.resource);
  const url = target && !target.stack.secrets.isOutside && alarmUrlAttribute(target.builtinType ?? '');
  return url
    ? { text: `this holds the ID of ${term.resource.join('/')}. Use get_attr with ${url}.` }
    : undefined;
}

/** The kinds of thing that an attribute can lead to, and that are roles too. */
const HOP_ROLES = ['network', 'subnet', 'port', 'security-group'] as const;

function wrongAttribute(top: Stack, owner: ResourceInstance, use: IdUse): Misfit | undefined {
  const { property, value } = use;
  const read = property.wants === 'config' ? undefined : attributeReadBy(value);
  const meaning = read && networkPartOf(top.find(read.resource)?.builtinType ?? '')?.attribute?.(read.path);
  if (!meaning) return undefined;
  const advice = 'Read another attribute, or use get_resource.';
  if (meaning.gives === 'name')
    return takesOnlyId(owner.builtinType ?? '', propertyNameOf(use))
      ? { text: `this attribute is a name, and Heat looks none up here. ${advice}` }
      : undefined;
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
  // A resource of the root that has not changed keeps the stack of an earlier text.
  const stack = owner.stack.isRoot ? top : owner.stack;
  const sibling = text === owner.resource ? undefined : stack.resource(text);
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
