/** Help for functions, parameters, resources and conditions. `hot/forms` covers types and properties. */
import { isHidden, parameterType } from '../evaluate';
import { constraintTexts, descriptionOf, summary, valueSchema } from '../forms';
import { typeHelp } from '../kinds';
import type { Resource, Template } from '../model';
import type { Stack } from '../stack';
import { at } from '../syntax';
import { FUNCTIONS } from './functions';

import type { Help } from './markdown';

const PSEUDO_HELP: ReadonlyMap<string, string> = new Map([
  ['OS::stack_id', 'The ID of the stack.'],
  ['OS::stack_name', 'The name that the stack is launched with.'],
  ['OS::project_id', 'The ID of the project that owns the stack.'],
]);

export function functionHelp(name: string): Help {
  const guide = FUNCTIONS.get(name);
  return { title: name, facts: guide && [guide.form], about: guide?.about };
}

export function parameterHelp(template: Template, name: string): Help {
  const definition = template.parameters.get(name);
  if (definition === undefined) return { title: name, about: PSEUDO_HELP.get(name) };
  const schema = valueSchema(template, name);
  const label = at(definition, 'label');
  const facts = [
    `${parameterType(definition) ?? 'untyped'} parameter`,
    ...(isHidden(definition) ? ['hidden'] : []),
    ...(schema.allowed && !schema.secret ? [`one of ${summary(template, schema.allowed)}`] : []),
    ...constraintTexts(schema),
    ...(schema.custom ? [schema.custom] : []),
  ];
  return {
    title: name,
    facts,
    about: descriptionOf(definition) ?? (typeof label === 'string' ? label : undefined),
  };
}

export function resourceHelp({ name, type, body }: Resource): Help {
  return { title: name, facts: type ? [type] : [], about: descriptionOf(body) ?? typeHelp(type) };
}

export function conditionHelp({ evaluator }: Stack, name: string): Help {
  return { title: name, facts: ['condition', String(evaluator.condition(name) ?? 'not known yet')] };
}
