import { fieldSchema, type PropertySchema } from '../../catalog';
import { isNumeric, MASK, parameterType, pythonText } from '../../evaluate';
import { groupBy, parameterNamedBy } from '../../model';
import { isList, type Node, type Path, readPlain, type Scalar, startsWith } from '../../syntax';
import type { RuleContext } from '../context';
import { nodeSearch } from '../queries/nodes';
import { oncePerContext } from '../queries/resources';
import type { Finding, Fix, Rule } from '../rule';

/** An unquoted scalar that does not read back as it is spelt. */
interface Retyped {
  readonly path: Path;
  readonly source: string;
  readonly value: Scalar;
}

/** How the scalar is used. `data` means a free-form value, in which numbers and booleans are expected. */
type Usage = 'text' | 'number' | 'data';

const OCTAL = /^[-+]?0[0-7_]+$/;
const FILE_MODE = /perm|mode|mask/i;
const VERSION = /version|release|tag$/i;
/** Free-form maps whose values reach the cloud as text. */
const TEXT_MAPS: readonly unknown[] = ['metadata', 'extra_specs', 'scheduler_hints'];

export const retypedScalar: Rule = {
  id: 'retyped-scalar',
  summary: 'YAML 1.1 reads an unquoted value as something other than what it spells.',
  *check(context) {
    const { values, keys } = findRetyped(context);
    for (const { path, source, value } of keys) {
      const reading = readingOf({ source, value }, context.stack.secrets.isWrittenAt(path.slice(0, -1)));
      yield {
        severity: 'warning',
        message: `YAML reads the key ${reading}. Put it in quotes.`,
        path,
        onKey: true,
        fix: {
          label: 'Put it in quotes',
          changes: [{ op: 'rename', path, name: source }],
          risk: 'changes-stack',
        },
      };
    }

    const harmed = values.filter((each) => isHarmed(each, usageAt(context, each.path)));
    // A default and its allowed values must go on matching, so they are quoted together.
    const sets = groupBy(harmed, (each) => (each.path[0] === 'parameters' ? each.path[1] : each));
    for (const set of sets.values()) {
      const fix = set.some((each) => isComparedAsRead(context, each)) ? undefined : quote(set);
      for (const each of set) yield judge(context, each, fix);
    }
  },
};

function readRetyped(node: Node, text: string): Omit<Retyped, 'path'> | undefined {
  if (node.kind !== 'scalar' || node.style !== 'plain') return undefined;
  const value = node.data;
  if (value === null || typeof value === 'string') return undefined;
  const source = text.slice(node.start, node.end);
  const isTagged = typeof readPlain(source) === 'string';
  return isTagged || source === pythonText(value) ? undefined : { source, value };
}

const retypedOrWithRetypedKeys = nodeSearch((node, _, text) =>
  node.kind === 'map'
    ? node.members.some(({ key }) => readRetyped(key, text))
    : readRetyped(node, text) !== undefined,
);

function findRetyped({ document }: RuleContext): { values: Retyped[]; keys: Retyped[] } {
  const [values, keys]: [Retyped[], Retyped[]] = [[], []];
  for (const { node, path } of retypedOrWithRetypedKeys(document)) {
    const value = readRetyped(node, document.text);
    if (value) values.push({ path, ...value });
    for (const entry of node.kind === 'map' ? node.members : []) {
      const key = readRetyped(entry.key, document.text);
      if (key && !isPlainBoolean(key.source)) keys.push({ path: [...path, entry.name], ...key });
    }
  }
  return { values, keys };
}

function usageAt(context: RuleContext, path: Path): Usage | undefined {
  const [section, name, key] = path;
  if (section === 'parameters') {
    const type = parameterType(context.template.parameters.get(String(name)));
    if (key !== 'default' && !path.includes('allowed_values')) return undefined;
    if (type === 'string' || type === 'comma_delimited_list') return 'text';
    return type === 'number' ? 'number' : 'data';
  }
  if (key === 'description') return undefined;
  const steps = withoutIfs(path);
  if (steps.at(-2) === 'params' && String(steps.at(-3)).startsWith('str_replace')) return 'text';
  return section === 'resources' ? usageInResource(context, steps) : 'data';
}

function usageInResource({ resources }: RuleContext, path: Path): Usage | undefined {
  const instance = resources
    .get(String(path[1]))
    ?.withMembers()
    .findLast((each) => startsWith(path, [...withoutIfs(each.path), 'properties']));
  if (!instance?.fields) return 'data';
  const steps = path.slice(withoutIfs(instance.path).length + 1);
  // A value of the wrong type is reported by another rule.
  if (instance.faults.some((fault) => fault.kind === 'type' && startsWith(steps, fault.path)))
    return undefined;
  if (instance.builtinType && steps.length === 2 && (TEXT_MAPS.includes(steps[0]) || steps[0] === 'tags'))
    return 'text';
  const schema = steps.reduce<PropertySchema | undefined>(
    (parent, step) => (typeof step === 'number' ? parent?.item : fieldSchema(parent?.fields, step)),
    { type: 'map', fields: instance.fields },
  );
  if (schema?.type === 'string') return 'text';
  return schema?.type === 'integer' || schema?.type === 'number' ? 'number' : 'data';
}

function withoutIfs(path: Path): Path {
  const isBranch = (index: number): boolean => path[index - 1] === 'if' && typeof path[index] === 'number';
  return path.filter((_, index) => !isBranch(index) && !isBranch(index + 1));
}

function isPlainBoolean(source: string): boolean {
  return /^(true|false)$/i.test(source);
}

function isHarmed({ path, source, value }: Retyped, use: Usage | undefined): boolean {
  if (use === undefined) return false;
  if (use === 'text') return !isPlainBoolean(source) || path[0] === 'parameters';
  if (!isNumeric(value)) return false;
  // A deployment's inputs reach a script as text.
  if (source.includes(':') || path.includes('input_values')) return true;
  const key = String(path.findLast((step) => typeof step === 'string' && step !== 'default'));
  if (OCTAL.test(source)) return Number(source) !== value && !(use === 'data' && FILE_MODE.test(key));
  return VERSION.test(key);
}

/** Whether a condition relies on what YAML made of a parameter's value, so that quoting it would flip the condition. */
function isComparedAsRead(context: RuleContext, { path: [section, parameter], value }: Retyped): boolean {
  const comparisons = section === 'parameters' ? comparisonsOf(context).get(String(parameter)) : undefined;
  return comparisons?.some(({ operands }) => operands.includes(pythonText(value))) ?? false;
}

/** The operands of each comparison, by the parameters among them. */
const comparisonsOf = oncePerContext(({ calls, template }) =>
  groupBy(
    calls.flatMap(({ name, args }) => {
      const operands = (name === 'equals' || name === 'contains') && isList(args) ? args.flat() : [];
      return operands.map((operand) => ({ parameter: parameterNamedBy(template, operand), operands }));
    }),
    ({ parameter }) => parameter,
  ),
);

function judge(context: RuleContext, { path, source, value }: Retyped, fix: Fix | undefined): Finding {
  const { secrets } = context.stack;
  const isSecret = path[0] === 'parameters' ? secrets.hasParameter(String(path[1])) : secrets.isAt(path);
  const reading = `YAML reads ${readingOf({ source, value }, isSecret)}`;
  if (isPlainBoolean(source)) {
    // Scripts may have come to rely on the capital, so this gets no fix.
    const message = `${reading}, so the text is "${isSecret ? MASK : pythonText(value)}". Quote it, or make the parameter a boolean.`;
    return { severity: 'hint', message, path };
  }
  const use = usageAt(context, path);
  if (use === 'number')
    return {
      severity: 'warning',
      message: `${reading}. If that is not meant, write it in plain decimal or pass it as text.`,
      path,
    };
  const result = use === 'text' && typeof value === 'boolean' ? ', not as text' : '';
  return { severity: 'warning', message: `${reading}${result}. Put it in quotes.`, path, fix };
}

function readingOf({ source, value }: Omit<Retyped, 'path'>, isSecret: boolean): string {
  return `${isSecret ? MASK : source} as ${describe(source, value, isSecret ? MASK : pythonText(value))}`;
}

function describe(source: string, value: Scalar, text: string): string {
  if (typeof value === 'boolean') return `the boolean ${text}`;
  if (source.includes(':')) return `a number in base 60, which is ${text}`;
  return OCTAL.test(source) ? `an octal number, which is ${text}` : `the number ${text}`;
}

function quote(set: readonly Retyped[]): Fix {
  const changes = set.map(({ path, source }) => ({ op: 'set', path, value: source }) as const);
  return {
    label: set.length > 1 ? 'Put the parameter’s values in quotes' : 'Put it in quotes',
    changes,
    risk: 'changes-stack',
  };
}
