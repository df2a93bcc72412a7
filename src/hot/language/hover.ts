import type { AnalysisOptions } from '../analyse';
import { isTemplateType, typeSchema } from '../catalog';
import { type Context, PSEUDO_PARAMETERS, type Stack } from '../evaluate';
import { descriptionOf, hintFor, nameWarning, nestedIn, summary, typeHint } from '../forms';
import { read, readDefinition } from '../model';
import { at, type Path, type Range } from '../syntax';
import { conditionHelp, functionHelp, parameterHelp, resourceHelp } from './about';
import { attributesAt } from './attributes';
import { throughInserts } from './inserts';
import { helpText, plain } from './markdown';
import { type Name, nameIn } from './names';
import { mapped, placeAt } from './place';
import { sourceOf } from './source';
import { maskedStack, valueText } from './value';
import { type Word, wordAt } from './word';

export interface Hover extends Range {
  readonly markdown: string;
}

/** Help on the word at an offset and, for a function or parameter, its value. */
export function hoverAt(text: string, offset: number, options: AnalysisOptions = {}): Hover | undefined {
  return throughInserts(text, offset, options, (whole, place) =>
    [hoverIn(whole, place, options) ?? []].flat(),
  )[0];
}

function hoverIn(text: string, offset: number, options: AnalysisOptions): Hover | undefined {
  const source = sourceOf(text);
  const word = wordAt(source.document, offset);
  if (!word) return undefined;
  const view: View = {
    stack: maskedStack(source.template, options),
    exact: () => {
      const reading = read(text);
      return reading.status === 'template' ? maskedStack(reading.template, options) : undefined;
    },
  };
  const name = nameIn(source, word);
  const markdown = name
    ? aboutName(view, name)
    : word.isKey
      ? aboutKey(view, word.path)
      : aboutValue(view.stack, word);
  return markdown === undefined ? undefined : { start: word.node.start, end: word.node.end, markdown };
}

interface View {
  /** Of the sketch, which is enough for help. */
  readonly stack: Stack;
  /** Of the text as Heat reads it, which a value needs. It costs a parse, and is undefined if that fails. */
  exact(): Stack | undefined;
}

function valueAt(view: View, path: Path, context: Context): string {
  const stack = view.exact();
  return stack
    ? valueText(stack, at(stack.template.data, ...path) ?? null, context)
    : plain('Its value shows once the text is a valid template.');
}

function aboutName(view: View, { section, name }: Name): string | undefined {
  const { template } = view.stack;
  if (section === 'outputs') {
    const help = { title: name, facts: ['output'], about: descriptionOf(template.outputs.get(name) ?? null) };
    return helpText(help, valueAt(view, [section, name, 'value'], 'value'));
  }
  if (section === 'parameters') {
    if (!template.parameters.has(name) && !PSEUDO_PARAMETERS.includes(name)) return undefined;
    const stack = view.exact();
    return helpText(parameterHelp(template, name), stack && valueText(stack, { get_param: name }, 'value'));
  }
  if (section === 'conditions')
    return template.conditions.has(name)
      ? helpText(conditionHelp(view.exact() ?? view.stack, name))
      : undefined;
  const resource = template.resources.get(name);
  return resource && helpText(resourceHelp(resource));
}

function aboutKey(view: View, path: Path): string | undefined {
  const { stack } = view;
  const { call, field } = placeAt(stack, path);
  if (call !== undefined) {
    const holder = path.slice(0, -1);
    return helpText(functionHelp(call), valueAt(view, holder, placeAt(stack, holder).context ?? 'value'));
  }
  if (!field.schema) return undefined;
  const hint = hintFor(stack.template, field);
  const { allowed, secret } = field.schema;
  const choices =
    allowed?.length && !secret && path.length > 1 ? `one of ${summary(stack.template, allowed)}` : undefined;
  const facts = [nameWarning(field), ...(hint.facts ?? []), choices].flatMap((fact) => fact ?? []);
  return helpText({ ...hint, title: String(path.at(-1)), facts });
}

function aboutValue(stack: Stack, { node, path }: Word): string | undefined {
  const { wants } = placeAt(stack, path);
  if (typeof node.data !== 'string') return undefined;
  if (wants?.kind === 'type') return aboutType(stack, node.data, path.slice(0, -1));
  if (wants?.kind !== 'attribute') return undefined;
  const attribute = attributesAt(stack, path).find(({ name }) => name === node.data);
  const facts = ['attribute', attribute?.type ?? []].flat();
  return attribute && helpText({ title: attribute.name, facts, about: attribute.about });
}

function aboutType(stack: Stack, written: string, path: Path): string {
  const definition = mapped(stack, readDefinition(path, { type: written }));
  const { type = written } = definition;
  const nested = nestedIn(stack)(definition);
  if (nested || typeSchema(type)) return helpText(typeHint(type, nested));
  const about = isTemplateType(type)
    ? 'A nested template, whose file is not open or cannot be read.'
    : 'Not one of Heat’s own types. An environment or a plug-in has to supply it.';
  return helpText({ title: type, about });
}
