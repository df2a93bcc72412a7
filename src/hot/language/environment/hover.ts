import type { AnalysisOptions } from '../../analyse';
import { typeSchema } from '../../catalog';
import { descriptionOf, summary, typeHint } from '../../forms';
import { ENVIRONMENT_SECTIONS, isMerged, lastToSet, resolveFile, type ValueSection } from '../../model';
import { isPassedByCaller, type Stack } from '../../stack';
import { at } from '../../syntax';
import { counted } from '../../words';
import { resourceHelp } from '../help';
import type { Hover } from '../hover';
import { helpText, paragraphs, plain } from '../markdown';
import { parseTolerant } from '../parse-tolerant';
import { type Word, wordAt } from '../word';
import { declaredParameterHelp, KEYWORD_HELP, registryTypeHelp, SECTION_HELP, stacksReachedBy } from './help';
import { rootStackWith } from './root-stack';

/** Returns help for the word at an offset of an environment. For a parameter, it says whether the value takes effect. */
export function environmentHoverAt(
  text: string,
  offset: number,
  options: AnalysisOptions = {},
): Hover | undefined {
  const document = parseTolerant(text);
  const word = wordAt(document, offset);
  const markdown = word && hoverFor(word, rootStackWith(document, options), options);
  return word && markdown ? { start: word.node.start, end: word.node.end, markdown } : undefined;
}

function hoverFor(word: Word, root: Stack, options: AnalysisOptions): string | undefined {
  const { path, isKey, node } = word;
  const section = ENVIRONMENT_SECTIONS.find((known) => known === path[0]);
  const name = isKey ? String(path.at(-1)) : node.data;
  if (section === undefined || typeof name !== 'string') return undefined;
  if (path.length === 1)
    return isKey ? helpText({ title: section, about: SECTION_HELP[section] }) : undefined;
  switch (section) {
    case 'parameters':
    case 'parameter_defaults':
      return isKey && path.length === 2 ? hoverForValueEntry(root, section, name, options) : undefined;
    case 'encrypted_param_names':
      return hoverForParameter(root, name);
    case 'parameter_merge_strategies':
      return isKey && name !== 'default' ? hoverForParameter(root, name) : hoverForKeyword(name);
    case 'event_sinks':
      return isKey ? hoverForKeyword(name) : undefined;
    case 'resource_registry': {
      if (!isKey) return hoverForTarget(root, name, options.path ?? '');
      if (name.includes('::')) return helpText(registryTypeHelp(root, name));
      const found = path[1] === 'resources' ? root.descendant(path.slice(2).map(String)) : undefined;
      const resource = found?.stack.template.resources.get(found.resource);
      return resource ? helpText(resourceHelp(resource)) : hoverForKeyword(name);
    }
  }
}

function hoverForKeyword(title: string): string | undefined {
  const about = KEYWORD_HELP.get(title);
  return about && helpText({ title, about });
}

function hoverForParameter(root: Stack, name: string): string | undefined {
  const stacks = stacksReachedBy(root, 'parameter_defaults', name);
  return stacks.length > 0 ? helpText(declaredParameterHelp(stacks, name)) : undefined;
}

function hoverForValueEntry(
  root: Stack,
  section: ValueSection,
  name: string,
  { path = '', environments = [] }: AnalysisOptions,
): string | undefined {
  const stacks = stacksReachedBy(root, section, name);
  const [first] = stacks;
  if (!first) return undefined;
  const written = at(first.template.parameters.get(name), 'default') ?? undefined;
  const isSecret = stacks.some(({ secrets }) => secrets.hasParameter(name));
  const notes = [
    written === undefined
      ? 'The template gives it no default.'
      : `The template’s default is ${isSecret ? 'hidden' : summary(first.template, written) || 'empty'}.`,
    ...(environments.includes(path) ? rivalNotes(root, section, name, path) : []),
    ...stacks
      .filter((stack) => isPassedByCaller(stack, name))
      .map(
        ({ nesting }) =>
          `${nesting.owner.join('/')} passes its own value to ${nesting.path}, which wins there.`,
      ),
  ];
  return helpText(declaredParameterHelp(stacks, name), paragraphs(...notes.slice(0, MAX_NOTES).map(plain)));
}

const MAX_NOTES = 6;

/** Says which other entries of the applied environments win over this one, or are merged with it. */
function rivalNotes(root: Stack, section: ValueSection, name: string, file: string): string[] {
  const { environmentFiles } = root.tree;
  const last = lastToSet(environmentFiles, section, name);
  const isShadowed = section === 'parameter_defaults' && root.template.parameters.has(name);
  const given = isShadowed ? lastToSet(environmentFiles, 'parameters', name) : undefined;
  const verb = isMerged(environmentFiles, name) ? 'is merged with' : 'overrides';
  return [
    ...(last && last.file !== file
      ? [`${last.file}:${last.lineOf([section, name])} ${verb} this value.`]
      : []),
    ...(given
      ? [`In the root template, ${given.file}:${given.lineOf(['parameters', name])} overrides this value.`]
      : []),
  ];
}

function hoverForTarget(root: Stack, target: string, from: string): string | undefined {
  if (typeSchema(target)) return helpText(typeHint(target, undefined));
  const file = resolveFile(from, target);
  const reading = root.tree.readingOf(file);
  if (reading?.status !== 'template') return undefined;
  const { parameters, resources, outputs, data } = reading.template;
  const facts = [
    counted(parameters.size, 'parameter'),
    counted(resources.size, 'resource'),
    counted(outputs.size, 'output'),
  ];
  return helpText({ title: file, facts, about: descriptionOf(data) });
}
