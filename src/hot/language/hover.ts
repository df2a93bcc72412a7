import type { AnalysisOptions } from '../analyse';
import { isTemplateType, typeSchema } from '../catalog';
import { type Context, PSEUDO_PARAMETERS } from '../evaluate';
import { originsOfParameter } from '../flow';
import { descriptionOf, hintFor, nameWarning, nestedIn, summary, typeHint } from '../forms';
import { read, readDefinition } from '../model';
import { inContext, type Stack } from '../stack';
import { at, type Path, type Range } from '../syntax';
import { attributesAt } from './attributes';
import { expectationAt } from './expectations';
import { conditionHelp, functionHelp, parameterHelp, resourceHelp } from './help';
import { withInsertsExpanded } from './inserts';
import { helpText, paragraphs, plain } from './markdown';
import { type NameOccurrence, nameIn } from './names';
import { readTolerant } from './read-tolerant';
import { maskedStack, valueText } from './value';
import { type Word, wordAt } from './word';

export interface Hover extends Range {
  readonly markdown: string;
}

/** Returns help for the word at an offset and, for a function or a parameter, its value. */
export function hoverAt(text: string, offset: number, options: AnalysisOptions = {}): Hover | undefined {
  return withInsertsExpanded(text, offset, options, (whole, expandedAt) =>
    [hoverIn(whole, expandedAt, options) ?? []].flat(),
  )[0];
}

function hoverIn(text: string, offset: number, options: AnalysisOptions): Hover | undefined {
  const source = readTolerant(text);
  const word = wordAt(source.document, offset);
  if (!word) return undefined;
  const stacks: HoverStacks = {
    stack: maskedStack(source.template, options),
    exact: () => {
      const reading = read(text);
      return reading.status === 'template' ? maskedStack(reading.template, options) : undefined;
    },
  };
  const name = nameIn(source, word);
  const markdown = name
    ? hoverForName(stacks, name)
    : word.isKey
      ? hoverForKey(stacks, word.path)
      : hoverForValue(stacks.stack, word);
  return markdown === undefined ? undefined : { start: word.node.start, end: word.node.end, markdown };
}

interface HoverStacks {
  /** The stack from the tolerant parse, which is enough for help texts. */
  readonly stack: Stack;
  /** Returns the stack from a strict parse, which values need, or undefined if that parse fails. */
  exact(): Stack | undefined;
}

function valueAt(stacks: HoverStacks, path: Path, context: Context): string {
  const stack = stacks.exact();
  return stack
    ? valueText(stack, at(stack.template.data, ...path) ?? null, context)
    : plain('Its value shows once the text is a valid template.');
}

function hoverForName(stacks: HoverStacks, { section, name }: NameOccurrence): string | undefined {
  const { template } = stacks.stack;
  if (section === 'outputs') {
    const help = { title: name, facts: ['output'], about: descriptionOf(template.outputs.get(name) ?? null) };
    return helpText(help, valueAt(stacks, [section, name, 'value'], 'value'));
  }
  if (section === 'parameters') {
    if (!template.parameters.has(name) && !PSEUDO_PARAMETERS.includes(name)) return undefined;
    const stack = stacks.exact();
    return helpText(parameterHelp(template, name), stack && parameterValue(stack, name));
  }
  if (section === 'conditions')
    return template.conditions.has(name)
      ? helpText(conditionHelp(stacks.exact() ?? stacks.stack, name))
      : undefined;
  const resource = template.resources.get(name);
  return resource && helpText(resourceHelp(resource));
}

function parameterValue(stack: Stack, name: string): string {
  const steps = originsOfParameter(stack, name)
    .filter(({ kind }) => kind !== 'nobody' && kind !== 'cloud')
    .map(({ name: read, text, depth }) => plain(depth === 0 ? `Value: ${text}.` : `${read}: ${text}.`));
  return paragraphs(valueText(stack, { get_param: name }, 'value'), ...steps.slice(0, MAX_HOVER_ORIGINS));
}

const MAX_HOVER_ORIGINS = 5;

function hoverForKey(stacks: HoverStacks, path: Path): string | undefined {
  const { stack } = stacks;
  const { call, field } = expectationAt(stack, path);
  if (call !== undefined) {
    const holder = path.slice(0, -1);
    return helpText(
      functionHelp(call),
      valueAt(stacks, holder, expectationAt(stack, holder).context ?? 'value'),
    );
  }
  if (!field.schema) return undefined;
  const hint = hintFor(inContext(stack), field);
  const { allowed, secret } = field.schema;
  const choices =
    allowed?.length && !secret && path.length > 1 ? `one of ${summary(stack.template, allowed)}` : undefined;
  const facts = [nameWarning(field), ...(hint.facts ?? []), choices].flatMap((fact) => fact ?? []);
  return helpText({ ...hint, title: String(path.at(-1)), facts });
}

function hoverForValue(stack: Stack, { node, path }: Word): string | undefined {
  const { wants } = expectationAt(stack, path);
  if (typeof node.data !== 'string') return undefined;
  if (wants?.kind === 'type') return hoverForType(stack, node.data, path.slice(0, -1));
  if (wants?.kind !== 'attribute') return undefined;
  const attribute = attributesAt(stack, path).find(({ name }) => name === node.data);
  const facts = ['attribute', attribute?.type ?? []].flat();
  return attribute && helpText({ title: attribute.name, facts, about: attribute.about });
}

function hoverForType(stack: Stack, written: string, path: Path): string {
  const definition = readDefinition(path, { type: written }, inContext(stack).context);
  const { type = written } = definition;
  const nested = nestedIn(stack)(definition);
  if (nested || typeSchema(type)) return helpText(typeHint(type, nested));
  const about = isTemplateType(type)
    ? 'A nested template, whose file is not open or cannot be read.'
    : 'Not one of Heat’s own types. An environment or a plug-in has to supply it.';
  return helpText({ title: type, about });
}
