import { convertParameter, parameterType, pythonJson } from '../evaluate';
import { templateDataIn } from '../model';
import { parameterText } from '../preview';
import { at, equal } from '../syntax';
import { fileIn, type StackContent } from './content';
import { withKeysOf } from './keys';
import { forJson } from './request';
import { dataIn } from './texts';

/**
 * Rewrites a request with the running stack's own file keys and values where they mean the same, so that Heat sees no
 * change there.
 */
export function alignedWith(stack: StackContent, wanted: StackContent): StackContent {
  const content = withKeysOf(stack, wanted);
  const files = Object.entries(content.files).map(([key, text]) => {
    const stored = fileIn(stack, key);
    return [key, stored !== undefined && isJsonOf(stored, text) ? stored : text];
  });
  return { ...content, files: Object.fromEntries(files), parameters: exactValues(stack, content) };
}

/**
 * Only some clients convert a template that `get_file` reads to JSON, and Heat would see the other text as a change.
 */
function isJsonOf(stored: string, sent: string): boolean {
  const data = stored === sent ? undefined : templateDataIn(stored);
  return (
    data !== undefined &&
    [data, dataIn(stored) ?? data].some((each) => pythonJson(each, 'as written') === sent)
  );
}

/** Restores stored values that the form's text cannot express, such as a list item that contains a comma. */
function exactValues(
  stack: StackContent,
  { template, parameters }: StackContent,
): StackContent['parameters'] {
  const definitions = at(dataIn(template), 'parameters');
  const environment = dataIn(fileIn(stack, stack.environments.at(-1) ?? '') ?? '');
  const values = Object.entries(parameters).map(([name, typed]) => {
    const type = parameterType(at(definitions, name));
    const stored = at(environment, 'parameters', name) ?? at(environment, 'parameter_defaults', name);
    if (!type || stored === undefined || typed !== parameterText(type, stored)) return [name, typed];
    return [
      name,
      equal(convertParameter(type, typed), convertParameter(type, stored)) ? typed : forJson(stored),
    ];
  });
  return Object.fromEntries(values);
}
