import { NEWEST_VERSION, type TemplateVersion, VERSIONS } from '../../catalog';
import { formFault } from '../../evaluate';
import { asCall, isInclude, onlyEntry } from '../../model';
import { at, type Data, type DataMap, isList, isMap, type Path, wordOf } from '../../syntax';
import type { RuleContext } from '../context';
import { nodeSearch } from '../queries/nodes';
import { oncePerContext } from '../queries/resources';
import type { Finding, Fix, Rule } from '../rule';
import { renameFix } from '../suggest';

/**
 * Names from CloudFormation and TOSCA, and commonly misremembered ones, each with the Heat function that does the job.
 */
export const MISTAKEN: ReadonlyMap<string, string> = new Map([
  ['get_parameter', 'get_param'],
  ['get_attribute', 'get_attr'],
  ['get_res', 'get_resource'],
  ['string_replace', 'str_replace'],
  ['Fn::GetAtt', 'get_attr'],
  ['Fn::If', 'if'],
  ['Fn::Sub', 'str_replace'],
  ['Fn::FindInMap', 'get_param'],
]);

const VALUE_KEYS: readonly unknown[] = ['properties', 'metadata', 'value'];

type Verdict = Pick<Finding, 'message' | 'fix'>;

const LIKE_A_FUNCTION = /^(get|str|list|map|make|Fn::|equals$)/i;

/** The maps with a key that is named like a function, apart from those that every version takes as a call. */
const mapsLikeCalls = nodeSearch(
  (node) =>
    node.kind === 'map' &&
    Object.keys(node.data).some((name) => NEWEST_VERSION.functions.has(name) || LIKE_A_FUNCTION.test(name)) &&
    !VERSIONS.every((version) => asCall(node.data, version)),
);

export const unrecognisedFunction: Rule = {
  id: 'unrecognised-function',
  summary: 'A map looks like a function call, but Heat takes it as plain data.',
  *check(context) {
    const { template } = context;
    for (const { node, path } of mapsLikeCalls(context.document)) {
      if (node.kind !== 'map' || asCall(node.data, template.version) || !holdsValue(context, path)) continue;
      for (const name of Object.keys(node.data)) {
        const verdict = judge(context, node.data, name, path);
        if (verdict && !isInOtherTemplate(context, path) && !reportedAsFaults(context).has(node.data))
          yield { ...verdict, severity: 'warning', path: [...path, name], onKey: true };
      }
    }
  },
};

/** The values that a rule about properties has already refused. */
const reportedAsFaults = oncePerContext(
  ({ template, instances }) =>
    new Set(
      instances.flatMap((instance) =>
        instance.faults
          .filter(({ kind }) => kind === 'type' || kind === 'unknown')
          .map(({ path }) => at(template.data, ...instance.pathOf(path))),
      ),
    ),
);

/** Whether Heat would run a function here. The keys of `params` and `for_each` are the author's own. */
function holdsValue({ template }: RuleContext, path: Path): boolean {
  const [section, name, key] = path;
  if ((section !== 'resources' && section !== 'outputs') || !VALUE_KEYS.includes(key)) return false;
  const isCondition = path.some((step, index) => step === 'if' && path[index + 1] === 0);
  const isOwnKeys = path.at(-1) === 'params' || path.at(-1) === 'for_each';
  return !isCondition && !isOwnKeys && !isInclude(at(template.data, section, String(name)));
}

function isInOtherTemplate({ template }: RuleContext, path: Path): boolean {
  return path.some(
    (_, index) => index > 0 && at(template.data, ...path.slice(0, index + 1), 'heat_template_version'),
  );
}

function judge(context: RuleContext, map: DataMap, name: string, path: Path): Verdict | undefined {
  const { version } = context.template;
  const args = at(map, name) ?? null;
  const isFunction = NEWEST_VERSION.functions.has(name);
  if (isFunction ? !fits(name, args) : !LIKE_A_FUNCTION.test(name)) return undefined;

  if (Object.keys(map).length > 1) {
    // `filter`, `repeat` and the like are everyday words, which any map may have as keys.
    const message = `${name} is a call only as the sole key of its map, so this is plain data. Check the indentation of the keys beside it.`;
    return isFunction && name.includes('_') ? { message } : undefined;
  }
  const since = isFunction ? VERSIONS.find(({ functions }) => functions.has(name)) : undefined;
  if (since) {
    const message = `${name} needs heat_template_version ${since.date} or later. In ${version.date} it is plain data.`;
    return { message, fix: raiseVersion(context, since) };
  }
  if (name === 'equals') {
    const isComparison = isList(args) && args.length === 2 && args.some((side) => asCall(side, version));
    const message =
      'equals works only in a condition, and is plain data here. Use if: [{equals: …}, true, false].';
    return isComparison ? { message } : undefined;
  }
  const meant = MISTAKEN.get(name) ?? context.speller.suggest(name, NEWEST_VERSION.functions).name;
  const isForeign = name.startsWith('Fn::');
  if (meant === undefined || !(isForeign || fits(meant, args))) return undefined;
  return {
    message: `${name} is not a function, so Heat takes this as plain data. Did you mean ${meant}?`,
    fix: version.functions.has(meant) && !isForeign ? renameFix([...path, name], { name: meant }) : undefined,
  };
}

/** Whether the arguments have the form that a function takes. */
function fits(name: string, args: Data): boolean {
  if (formFault({ name, args }, 'value', NEWEST_VERSION)) return false;
  if (name === 'digest') return isList(args) && /^(md|sha)/i.test(wordOf(args[0]));
  if (name === 'filter') return isList(args) && args.every((part) => isList(part) || isMap(part));
  return typeof args === 'string' ? /^(get|resource)_/.test(name) : isList(args) || isMap(args);
}

/** From 2015-10-15 on, versions only add to the one before. */
function raiseVersion(context: RuleContext, { date, functions }: TemplateVersion): Fix | undefined {
  if (context.template.version.date < '2015-10-15') return undefined;
  if ([...namesMeantAsData(context)].some((name) => functions.has(name))) return undefined;
  const changes = [{ op: 'set', path: ['heat_template_version'], value: date }] as const;
  return { label: `Set the version to ${date}`, changes, risk: 'changes-stack' };
}

/** The sole keys of maps that are data now, and that a later version would turn into calls against their intent. */
const namesMeantAsData = oncePerContext((context) => {
  const names = new Set<string>();
  for (const { node, path } of mapsLikeCalls(context.document)) {
    if (!VALUE_KEYS.includes(path[2])) continue;
    const entry = onlyEntry(node.data);
    if (!entry || !NEWEST_VERSION.functions.has(entry.name) || asCall(node.data, context.template.version))
      continue;
    if (!fits(entry.name, entry.args) || isInOtherTemplate(context, path)) names.add(entry.name);
  }
  return names;
});
