/** The sections on how a stack is launched. */
import { MASK } from '../hot/evaluate';
import { isSecretName } from '../hot/kinds/secret-names';
import { type LaunchField, launchForm, parameterText, withEnvironmentDefault } from '../hot/preview';
import { creationOrder, type ResourceInstance, type Stack } from '../hot/stack';
import { at } from '../hot/syntax';
import { shortened } from '../hot/words';
import { list, paragraph, type Section, table } from './document';

const MAX_VALUE_LENGTH = 200;

export function parametersSection(stack: Stack): Section {
  const rows = launchForm(stack.template)
    .flatMap(({ fields }) => fields)
    .map((field) => {
      const isSecret = stack.secrets.isAt(['parameters', field.name, 'description']);
      const description = isSecret ? '' : (field.description ?? '').replace(/\s+/g, ' ');
      return [field.name, field.type, ...valueCells(stack, field), description];
    });
  return {
    heading: 'Parameters',
    blocks: [table(['Parameter', 'Type', 'Value', 'From', 'Description'], rows, 'None.')],
  };
}

function valueCells(stack: Stack, field: LaunchField): [value: string, from: string] {
  const { name, type } = field;
  const from = originOf(stack, field);
  if (from === undefined) return ['', 'still needs a value'];
  // A report is kept and passed around, so a password is masked even if its template does not hide it.
  if (stack.secrets.hasParameter(name) || isSecretName(name)) return [MASK, from];
  const value = stack.evaluator.parameter(name);
  const text = value === undefined ? 'not known' : parameterText(type, value).replace(/\s+/g, ' ').trim();
  return [shortened(text, MAX_VALUE_LENGTH) || '""', from];
}

/** In the order in which the sources of a value win. */
function originOf(stack: Stack, field: LaunchField): string | undefined {
  const { launch, environment } = stack.tree;
  const isGiven =
    at(launch.parameters, field.name) !== undefined ||
    (at(launch.clientParameters, field.name) !== undefined && !environment.parameters.has(field.name));
  if (isGiven) return 'given at launch';
  return (
    withEnvironmentDefault(field, stack).setBy ?? (field.default === undefined ? undefined : 'its default')
  );
}

export function orderSection(stack: Stack): Section {
  const { waves, stuck } = creationOrder(stack);
  const pathOf = ({ path }: ResourceInstance): string => path.join('/');
  const rows = waves.map((wave, index) => [String(index + 1), wave.map(pathOf).join(', ')]);
  return {
    heading: 'Order of deployment',
    blocks: [
      paragraph(
        'A resource waits only for some of those in earlier waves. A * stands for each member of a group.',
      ),
      table(['Wave', 'Resources'], rows, 'Nothing is created.'),
      ...list('These never start, since they are in a cycle or wait for one:', stuck.map(pathOf)),
    ],
  };
}
