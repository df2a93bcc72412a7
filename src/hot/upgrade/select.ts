/** `Fn::Select` has no one successor: the index joins the function that made the collection, where that can take one. */
import { typeSchema } from '../catalog';
import { isValueList, mentionsResource, parameterType, type Shape, shapeOf, Unknown } from '../evaluate';
import { asCall, Cannot } from '../model';
import { at, type Change, children, type Data, type DataList, isList, isScalar, wordOf } from '../syntax';
import { Branch } from '../tree';
import { pickFromAttribute } from './attributes';
import { argument, type Rewrite, renamed, type Site, unwrapped } from './site';

const NULL_FOR_ABSENT = 'Where the item is absent, get_attr gives null and Fn::Select gave empty text.';
const FAILS_PAST_END = 'str_split fails if the text has too few parts, where Fn::Select gave empty text.';

/** `$.data` is the arguments as they were. A collection is null until its resource exists. */
const YAQL: Readonly<Partial<Record<Shape, string>>> = {
  list: "coalesce($.data[1], []).skip(int($.data[0])).first('')",
  map: "coalesce($.data[1], {}).get($.data[0], '')",
};

export function select(site: Site): Rewrite {
  const call = asCall(at(site.args, 1), site.target);
  if (shapeOf(argument(site, 1)) === 'string')
    throw new Cannot(
      'Fn::Select reads this text as JSON, and no later function does. Take it as a json parameter.',
    );
  if (!call) return fromWrittenOut(site) ?? byYaql(site);

  const args = isList(call.args) ? call.args : [call.args];
  const index = at(site.args, 0) ?? null;
  if (call.name === 'get_param') return fromParameter(site, args, index);
  if (call.name === 'get_attr')
    return fromAttribute(site, args, index) ?? byYaql(site, shapeOfAttribute(site, args));
  if (call.name === 'str_split') return fromSplit(site, args, index) ?? byYaql(site, 'list');
  return byYaql(site);
}

function fromWrittenOut(site: Site): Rewrite | undefined {
  const [index, collection] = [at(site.args, 0), at(site.args, 1)];
  const step = isList(collection) ? positionIn(index) : index;
  if (typeof step !== 'number' && typeof step !== 'string') return undefined;
  const chosen = typeof step === 'number' && step < 0 ? step + children(collection).length : step;
  // The items that are passed over still make the resource wait for those that they name.
  const others = children(at(site.original, site.name, 1)).filter(([key]) => key !== chosen);
  if (others.some(([, item]) => mentionsResource(site.stack.evaluator, item))) return undefined;
  return at(collection, chosen) === undefined
    ? {
        changes: [{ op: 'set', path: site.path, value: '' }],
        becomes: 'empty text, since there is no such item',
      }
    : { changes: [unwrapped(site, 1, chosen)], becomes: 'the item that it picks' };
}

function fromParameter(site: Site, args: DataList, index: Data): Rewrite {
  const [name, ...steps] = args;
  const type = parameterType(site.stack.template.parameters.get(wordOf(name)) ?? null);
  if (type === 'string' || (type === 'comma_delimited_list' && steps.length > 0))
    throw new Cannot(
      `Fn::Select reads ${name} as JSON, and no later function does. Make it a json parameter.`,
    );
  return withArguments(site, 'get_param', [...args, index]);
}

function fromAttribute(site: Site, args: DataList, index: Data): Rewrite | undefined {
  // Fn::Select took "0" for an index of a list, and get_attr does not.
  const needsNumber = isDigits(argument(site, 0)) && shapeOfAttribute(site, args) !== 'map';
  if (needsNumber && !isScalar(index)) return undefined;
  const picked = pickFromAttribute(site.stack, args, [needsNumber ? Number(index) : index]);
  return (
    picked && { ...withArguments(site, 'get_attr', picked.args), caveat: picked.caveat ?? NULL_FOR_ABSENT }
  );
}

function fromSplit(site: Site, args: DataList, index: Data): Rewrite | undefined {
  const parts = argument(site, 1);
  const position = positionIn(argument(site, 0));
  const isPastEnd = isValueList(parts) && position !== undefined && parts.at(position) === undefined;
  if (args.length !== 2 || isPastEnd) return undefined;
  const isSafe = index === 0 || index === -1;
  return {
    ...withArguments(site, 'str_split', [...args, index]),
    caveat: isSafe ? undefined : FAILS_PAST_END,
  };
}

function withArguments(site: Site, name: string, args: DataList): Rewrite {
  return {
    changes: [unwrapped(site, 1), { op: 'set', path: [...site.path, name], value: args }],
    becomes: name === 'str_split' ? 'an index in str_split' : `a path in ${name}`,
  };
}

function byYaql(site: Site, shape: Shape | undefined = shapeOf(argument(site, 1))): Rewrite {
  const { path, name, args, target } = site;
  const index = argument(site, 0);
  const expression = YAQL[shape ?? (isDigits(index) || shapeOf(index) === 'number' ? 'list' : 'map')];
  const isOpen = shape === undefined && index instanceof Unknown && index.clues.shape !== 'number';
  if (!expression || isOpen || (positionIn(index) ?? 0) < 0)
    throw new Cannot(
      'No later function picks from this as Fn::Select does. Give get_param or get_attr a path.',
    );
  if (!target.functions.has('yaql'))
    throw new Cannot('Only yaql can pick from this as Fn::Select does. Upgrade to 2016-10-14 or later.');
  const set = (...steps: string[]): Pick<Change, 'path'> & { op: 'set' } => ({
    op: 'set',
    path: [...path, 'yaql', ...steps],
  });
  return {
    changes: [
      renamed(site, 'yaql'),
      { ...set(), value: {} },
      { ...set('expression'), value: expression },
      { ...set('data'), value: args, speltAs: [...path, name] },
    ],
    becomes: 'yaql',
  };
}

function shapeOfAttribute({ stack }: Site, [name, attribute, ...steps]: DataList): Shape | undefined {
  const { attributes = {} } = typeSchema(Branch.of(stack, wordOf(name))?.builtinType) ?? {};
  const type = Object.hasOwn(attributes, wordOf(attribute)) ? attributes[wordOf(attribute)]?.type : undefined;
  const isWhole = steps.length === 0 || attribute === 'attributes' || attribute === 'outputs';
  return isWhole && (type === 'list' || type === 'map') ? type : undefined;
}

function isDigits(value: unknown): boolean {
  return typeof value === 'string' && /^-?\d+$/.test(value);
}

function positionIn(index: unknown): number | undefined {
  return Number.isInteger(index) || isDigits(index) ? Number(index) : undefined;
}
