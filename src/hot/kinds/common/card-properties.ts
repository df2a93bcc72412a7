import { propertySchema, spellingIn } from '../../catalog';
import { type Evaluator, MASK } from '../../evaluate';
import {
  asCall,
  hasPlaceholder,
  parameterNamedBy,
  type ResourceDefinition,
  resourceNamedBy,
  type Template,
} from '../../model';
import { at, children, type Data, isList, isScalar, scalarText } from '../../syntax';
import { counted } from '../../words';

/** A short fact on a card. */
export interface Chip {
  readonly text: string;
  readonly tone: 'plain' | 'parameter' | 'unknown';
  /** The text of the chip's tooltip. */
  readonly detail?: string | undefined;
}

export function plainChip(text: string): Chip {
  return { text, tone: 'plain' };
}

/** Reads a definition's properties for display. */
export class Facts {
  private readonly template: Template;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly definition: ResourceDefinition,
  ) {
    this.template = evaluator.template;
  }

  written(name: string): Data | undefined {
    const properties = at(this.definition.body, 'properties');
    const key = spellingIn(properties, propertySchema(this.definition.type, [])?.fields, name);
    const written = at(properties, key) ?? undefined;
    const isSecret =
      written !== undefined &&
      parameterNamedBy(this.template, written) === undefined &&
      this.evaluator.secrets.isWrittenAt([...this.definition.path, 'properties', key]);
    return isSecret ? undefined : written;
  }

  /** The property's value, or undefined if that is unknown or secret. */
  value(name: string): Data | undefined {
    const written = this.written(name);
    return this.evaluator.secrets.isIn(written) ? undefined : this.evaluator.value(written);
  }

  /** The property as written: a literal, or the parameter that feeds it. What is computed or on trial shows its value. */
  chip(name: string, unit = ''): Chip | undefined {
    const chip = this.writtenChip(name, unit);
    const parameter = parameterNamedBy(this.template, this.written(name));
    const showsValue = parameter === undefined || this.evaluator.isGiven(parameter);
    return showsValue ? this.valueChip(name, unit) : chip;
  }

  /** The property's value where that is known, even if it comes from a parameter. */
  valueChip(name: string, unit = ''): Chip | undefined {
    const chip = this.writtenChip(name, unit);
    const text = this.knownText(name);
    if (!chip || text === undefined) return chip;
    return { ...chip, text: text + unit, tone: chip.tone === 'unknown' ? 'parameter' : chip.tone };
  }

  /** The property's value as text, or undefined if that is unknown, empty or secret. */
  knownText(name: string): string | undefined {
    const value = this.value(name);
    return isScalar(value) && value !== '' && value !== null ? scalarText(value) : undefined;
  }

  /** A number of members, or a question mark. */
  size(name: string, fallback: number): Chip {
    const chip = this.valueChip(name);
    if (!chip) return plainChip(String(fallback));
    return /^\d+$/.test(chip.text) ? chip : { text: '?', tone: 'unknown', detail: chip.detail };
  }

  /** The items of a list or map, through an `if` whose outcome is known; undefined if computed. */
  items(name: string): Data[] | undefined {
    let written = this.written(name);
    for (
      let call = asCall(written, this.template.version);
      call;
      call = asCall(written, this.template.version)
    ) {
      const outcome = call.name === 'if' ? this.evaluator.condition(at(call.args, 0)) : undefined;
      if (outcome === undefined) return undefined;
      written = at(call.args, outcome ? 1 : 2);
    }
    return children(written).map(([, item]) => item);
  }

  /** Counts the items of a property, as in "3 parts". */
  tally(name: string, noun: string): Chip | undefined {
    const count = this.items(name)?.length;
    if (count === undefined) return this.chip(name);
    return count === 0 ? undefined : plainChip(counted(count, noun));
  }

  /** The name of the first file that the property reads. */
  file(name: string): Chip | undefined {
    const path = findFile(this.written(name));
    return path === undefined ? undefined : { ...plainChip(path.replace(/^.*\//, '')), detail: path };
  }

  /** The text to show for a value inside a property, such as a security rule's protocol. */
  text(data: Data | undefined): string | undefined {
    const value = this.evaluator.secrets.isIn(data) ? undefined : this.evaluator.value(data);
    return isScalar(value) && value !== null ? scalarText(value) : chipFor(this.evaluator, data)?.text;
  }

  private writtenChip(name: string, unit: string): Chip | undefined {
    const chip = chipFor(this.evaluator, this.written(name));
    if (!chip) return undefined;
    const text = chip.tone === 'plain' ? chip.text + unit : chip.text;
    return { ...chip, text, detail: `${name}: ${chip.detail ?? text}` };
  }
}

/** A value in a few characters. Undefined for what a wire shows, or is too large for a chip. */
export function chipFor(evaluator: Evaluator, data: Data | undefined): Chip | undefined {
  const { template } = evaluator;
  if (data === undefined || data === null || data === '' || resourceNamedBy(template, data) !== undefined)
    return undefined;
  if (hasPlaceholder(data))
    return { text: String(data), tone: 'unknown', detail: `${data} (unknown until the template is built)` };
  if (isScalar(data)) return plainChip(evaluator.secrets.isIn(data) ? MASK : scalarText(data));

  const call = asCall(data, template.version);
  if (call?.name !== 'get_param' && call?.name !== 'Ref') {
    return call && call.name !== 'get_attr'
      ? { text: `${call.name}(…)`, tone: 'unknown', detail: `computed by ${call.name}` }
      : undefined;
  }
  const [name, ...steps] = isList(call.args) ? call.args : [call.args];
  const part = (step: Data | undefined): string => chipFor(evaluator, step)?.text ?? '…';
  const text = `$${part(name)}${steps.map((step) => `[${part(step)}]`).join('')}`;
  const value = evaluator.secrets.isIn(data) ? undefined : evaluator.value(data);
  return { text, tone: 'parameter', detail: isScalar(value) ? `${text} = ${scalarText(value)}` : text };
}

function findFile(data: Data | undefined): string | undefined {
  const path = at(data, 'get_file');
  if (typeof path === 'string') return path;
  return children(data).reduce<string | undefined>((found, [, child]) => found ?? findFile(child), undefined);
}
