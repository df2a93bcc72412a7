/** `Fn::Select` has no one successor: the index joins the function that made the collection, where that can take one. */
import { isValueList, type Shape, shapeOf } from '../evaluate';
import { asCall, EditRefused } from '../model';
import { mentionsResource } from '../stack';
import { at, children, type Data, type DataList, isList, isScalar } from '../syntax';
import { pickFromAttribute } from './attributes';
import { estimateShape, type ShapeEstimate } from './estimate-shape';
import { argument, type Rewrite, type RewriteSite, unwrapped } from './rewrite-site';
import { pickByYaql } from './yaql';

/** A higher index would take too long a row of empty parts. */
const MAX_PADDED_INDEX = 9;

export function select(site: RewriteSite): Rewrite {
  const call = asCall(at(site.args, 1), site.target);
  const shape = collectionShape(site, call?.name);
  if (!call) return fromWrittenOut(site) ?? byYaql(site, shape);

  const args = isList(call.args) ? call.args : [call.args];
  const index = at(site.args, 0) ?? null;
  // A path in get_param converts an index, and gives empty text for an absent item, just as Fn::Select does.
  if (call.name === 'get_param') return withArguments(site, 'get_param', [...args, index]);
  if (call.name === 'get_attr') return fromAttribute(site, args, index, shape) ?? byYaql(site, shape);
  if (call.name === 'str_split') return fromSplit(site, args, index) ?? byYaql(site, shape);
  return byYaql(site, shape);
}

/** Estimates the collection that `Fn::Select` picks from, or the item of it that `picks` select. */
function estimateCollection({ stack, original, name }: RewriteSite, ...picks: DataList): ShapeEstimate {
  return estimateShape(stack, at(original, name, 1), picks);
}

/** Refuses whatever may be text, since no later function reads JSON. Undefined if it may be a list or a map. */
function collectionShape(site: RewriteSite, maker: string | undefined): 'list' | 'map' | undefined {
  const { shape } = estimateCollection(site);
  if (shape === 'list' || shape === 'map') return shape;
  if (shape === 'collection') return shapeForIndex(site);
  if (maker === 'get_param')
    throw new EditRefused(
      shape === undefined
        ? 'If this part of the parameter is text, Fn::Select reads it as JSON, and no later function does. Give the parameter a value that shows it to be a list or map.'
        : 'Fn::Select reads this text as JSON, and no later function does. Make it a list or map in a json parameter.',
    );
  throw new EditRefused(
    shape === undefined
      ? 'The files do not show whether this is text, which Fn::Select reads as JSON and no later function does. If it is a list or map, give get_attr a path instead.'
      : 'Fn::Select reads this text as JSON, and no later function does. Pass it to a json parameter of a nested template, and pick from it there.',
  );
}

/** Fn::Select fails unless a number meets a list and a word meets a map. Digits in quotes fit both. */
function shapeForIndex(site: RewriteSite): 'list' | 'map' | undefined {
  const index = argument(site, 0);
  if (shapeOf(index) === 'number') return 'list';
  return typeof index === 'string' && !isDigits(index) ? 'map' : undefined;
}

function fromWrittenOut(site: RewriteSite): Rewrite | undefined {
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

function fromAttribute(
  site: RewriteSite,
  args: DataList,
  index: Data,
  shape: Shape | undefined,
): Rewrite | undefined {
  // Fn::Select took "0" for an index of a list, and get_attr does not.
  const needsNumber = shape === 'list' && shapeOf(argument(site, 0)) !== 'number';
  if (shape === undefined || (needsNumber && !isDigits(index))) return undefined;
  const picked = pickFromAttribute(site.stack, args, [needsNumber ? Number(index) : index]);
  if (!picked || picked.mayFail) return undefined;

  // For an absent item get_attr gives null, where Fn::Select gave empty text.
  const item = estimateCollection(site, at(site.original, site.name, 0) ?? null);
  if (item.isAlwaysThere || takesNullForEmptyText(site)) return withArguments(site, 'get_attr', picked.args);
  if (item.shape !== 'string') return undefined;
  return {
    changes: [{ op: 'set', path: site.path, value: { list_join: ['', [{ get_attr: picked.args }]] } }],
    becomes: 'a path in get_attr, inside a list_join that keeps an absent item empty',
  };
}

/** Whether the call's result goes straight into a function that treats null as it does empty text. */
function takesNullForEmptyText({ path, stack: { template } }: RewriteSite): boolean {
  const isIn = (name: string, depth: number, argumentStep: string | number): boolean =>
    asCall(at(template.data, ...path.slice(0, -depth)), template.version)?.name === name &&
    path.at(1 - depth) === argumentStep &&
    (depth === 2 || !asCall(at(template.data, ...path.slice(0, -1)), template.version));
  return (
    isIn('Fn::Select', 2, 1) ||
    isIn('list_join', 3, 1) ||
    isIn('Fn::Join', 3, 1) ||
    isIn('str_replace', 3, 'params') ||
    isIn('Fn::Replace', 3, 0)
  );
}

/** An index in str_split fails past the last part, where Fn::Select gave empty text. */
function fromSplit(site: RewriteSite, args: DataList, index: Data): Rewrite | undefined {
  const [delimiter = null, text = null] = args;
  const parts = argument(site, 1);
  const position = positionIn(index);
  if (args.length !== 2 || position === undefined) return undefined;
  if (isValueList(parts) && parts.at(position) === undefined) return undefined;
  if (position === 0 || position === -1 || isScalar(text))
    return withArguments(site, 'str_split', [...args, index]);

  // Longer delimiters could run together with the end of the text.
  if (typeof delimiter !== 'string' || delimiter.length !== 1 || position < 0 || position > MAX_PADDED_INDEX)
    return undefined;
  const padded = { list_join: [delimiter, [text, ...Array.from({ length: position }, () => '')]] };
  return {
    ...withArguments(site, 'str_split', [delimiter, padded, index]),
    becomes: 'an index in str_split, with empty parts added so that an absent one stays empty',
  };
}

function withArguments(site: RewriteSite, name: string, args: DataList): Rewrite {
  return {
    changes: [unwrapped(site, 1), { op: 'set', path: [...site.path, name], value: args }],
    becomes: name === 'str_split' ? 'an index in str_split' : `a path in ${name}`,
  };
}

function byYaql(site: RewriteSite, from: 'list' | 'map' | undefined): Rewrite {
  if (!from)
    throw new EditRefused(
      'This may be a list or a map, and no later function takes one index for both. Give get_attr a path instead.',
    );
  const [index = null, collection = null] = isList(site.args) ? site.args : [];
  return pickByYaql(site, { from, data: [index, collection], absent: "''" }, true);
}

function isDigits(value: unknown): boolean {
  return typeof value === 'string' && /^-?\d+$/.test(value);
}

function positionIn(index: unknown): number | undefined {
  return Number.isInteger(index) || isDigits(index) ? Number(index) : undefined;
}
