/** How secrets cross files: down into a nested template, out through its outputs, and up from its hidden parameters to what feeds them. */
import { entryOf, hiddenParameters, itemsOf, type SecretSources } from '../evaluate';
import { REMOTE_STACK } from '../kinds';
import { asCall, type Implementation, oncePer, resolveFile } from '../model';
import { at, children, type Data, isList, isMap, type Path } from '../syntax';
import { sourcesOfCall } from './attribute-sources';
import { chainUnwinder } from './dependencies';
import { perEntry } from './entry-cache';
import { MAX_STACK_DEPTH } from './nested-stack';
import type { Stack } from './stack';
import type { StackTree } from './tree';

/** What a nested template means for the secrets of its caller. */
interface Callee {
  /** Whether a value that is passed under this name is a secret. */
  takesSecret(name: string): boolean;
  /** The parameters that are hidden in it, or in any template beneath it. */
  readonly hiddenNames: ReadonlySet<string>;
}

/** A map of values for a nested template's parameters. */
interface Handover {
  readonly path: Path;
  readonly callee: Callee;
}

const NO_SECRETS: Callee = { takesSecret: () => false, hiddenNames: new Set() };
const ALL_SECRET: Callee = { takesSecret: () => true, hiddenNames: new Set() };

/** The properties in which groups define their members. */
const MEMBER_KEYS = ['resource_def', 'resource'];

export function secretSourcesOf(stack: Stack): SecretSources {
  const { path } = stack.nesting;
  return {
    // A template that is given as text is as secret as that text.
    get isOutside() {
      return stack.tree.isOutside(path) || isSecretText(stack);
    },
    parameters: () => [...givenSecrets(stack), ...forwardedParameters(stack)],
    passedPaths: () => passedPaths(stack),
    isOutsideFile: (written) => stack.tree.isOutside(resolveFile(path, written)),
    isSecretLookUp: (call) => isSecretLookUp(stack, call),
  };
}

function isSecretText({ caller }: Stack): boolean {
  return caller?.nestedTemplate?.isInline === true && caller.isSecret([REMOTE_STACK.template]);
}

const examineDependencies = chainUnwinder(({ secrets, template }, name) => {
  secrets.isIn(template.resources.get(name)?.body);
});

function isSecretLookUp(stack: Stack, call: Data): boolean {
  const { budget } = stack.tree;
  const sources = sourcesOfCall(stack, call);
  budget.depth++;
  try {
    return sources.some(({ stack: owner, path }) => {
      if (path[0] === 'resources') examineDependencies(owner, String(path[1]));
      return owner.secrets.isAt(path);
    });
  } finally {
    budget.depth--;
  }
}

/** An entry of `parameter_defaults` reaches every template, and is a secret in all of them if one hides it. */
const secretDefaults = oncePer((stack: Stack): readonly string[] => {
  const { defaults } = stack.tree.environment;
  if (defaults.size === 0) return [];
  const above = stack.caller ? secretDefaults(stack.caller.stack) : [];
  return [...new Set([...above, ...hiddenNamesIn(stack)])].filter((name) => defaults.has(name));
});

/** Returns the parameters that get a secret from the stack's caller or from an environment. */
export function givenSecrets(stack: Stack): string[] {
  const { tree, nesting, caller } = stack;
  const setOutside = (section: string): string[] =>
    tree.environmentFiles
      .filter(({ file }) => tree.isOutside(file))
      .flatMap(({ data }) => children(at(data, section)).map(([name]) => String(name)));
  const defaults = [...secretDefaults(stack), ...setOutside('parameter_defaults')];
  const passedAt = caller?.nestedTemplate?.parametersPath ?? [];
  return [
    ...Object.keys(nesting.given).filter((name) => caller?.isSecret([...passedAt, name])),
    ...(stack.isRoot ? setOutside('parameters') : []),
    ...defaults.filter((name) => entryOf(nesting.given, name) === undefined),
  ].filter((name) => stack.template.parameters.has(name));
}

/** The parameters whose values reach a nested template's hidden parameter unchanged. */
function forwardedParameters(stack: Stack): string[] {
  const { data, version } = stack.template;
  return passedPaths(stack).flatMap((path) => {
    const call = asCall(at(data, ...path), version);
    const name = isList(call?.args) ? call.args[0] : call?.args;
    return (call?.name === 'get_param' || call?.name === 'Ref') && typeof name === 'string' ? name : [];
  });
}

const hiddenNamesIn = oncePer(
  (stack: Stack): ReadonlySet<string> =>
    new Set([
      ...hiddenParameters(stack.template),
      ...forwardedParameters(stack),
      ...[...new Set(handoversIn(stack).map(({ callee }) => callee))].flatMap((each) => [
        ...each.hiddenNames,
      ]),
    ]),
);

const passedPaths = oncePer((stack: Stack): Path[] =>
  handoversIn(stack).flatMap(({ path, callee }) => {
    const values = at(stack.template.data, ...path);
    // A function that makes the whole map may put a secret under any key, and a slip can turn the map into text.
    if (typeof values === 'string' || asCall(values, stack.template.version))
      return [...callee.hiddenNames].some(callee.takesSecret) ? [path] : [];
    // Values that are not indented under their key stand beside it.
    const holder = path.slice(0, -1);
    if (values === undefined || values === null)
      return children(at(stack.template.data, ...holder)).flatMap(([name]) =>
        name !== 'type' && callee.hiddenNames.has(String(name)) ? [[...holder, name]] : [],
      );
    return children(values).flatMap(([name]) =>
      callee.takesSecret(String(name)) ? branchesAt(stack, [...path, name]) : [],
    );
  }),
);

const handoversOfResource = perEntry('resources', (stack, name) =>
  handoversBy(stack, name, ['resources', name]),
);

const handoversIn = oncePer((stack: Stack): Handover[] =>
  [...stack.template.resources.keys()].flatMap((name) => handoversOfResource(stack, name)),
);

/** Follows a resource's definition to the templates that it, or its members, are made from. */
function handoversBy(stack: Stack, resource: string, definition: Path): Handover[] {
  const { template, nesting, evaluator } = stack;
  const written = (...path: Path): Data | undefined => at(template.data, ...path);
  const implementationOf = (type: unknown): Implementation[] =>
    typeof type === 'string' ? [nesting.registry.resolve(type, resource, nesting.path)] : [];
  const to = (implementations: readonly Implementation[], values: Path): Handover[] =>
    implementations.flatMap((each) => {
      if (each.kind !== 'template') return [];
      const callee = calleeOf(stack, resource, each);
      return branchesAt(stack, values).map((path) => ({ path, callee }));
    });

  if (asCall(written(...definition), template.version))
    return to(implementationOf(entryOf(evaluator.resolve(written(...definition)), 'type')), definition);
  const own = implementationOf(evaluator.resolve(written(...definition, 'type')));
  if (own[0]?.kind !== 'builtin') return to(own, [...definition, 'properties']);

  return branchesAt(stack, [...definition, 'properties']).flatMap((path) => {
    const properties = written(...path);
    const members = MEMBER_KEYS.filter((key) => isMap(at(properties, key)))
      .flatMap((key) => branchesAt(stack, [...path, key]))
      .flatMap((member) => handoversBy(stack, resource, member));
    // A chain lists the types of its members, and a remote stack reads its template with get_file.
    const chained = itemsOf(evaluator.resolve(at(properties, 'resources'))).flatMap(implementationOf);
    const remote = at(properties, 'template', 'get_file');
    const remotes: Implementation[] =
      typeof remote === 'string' ? [{ kind: 'template', file: resolveFile(nesting.path, remote) }] : [];
    return [
      ...members,
      ...to(chained, [...path, 'resource_properties']),
      ...to(remotes, [...path, 'parameters']),
    ];
  });
}

/** The path itself, or those of the values that an `if` there chooses from. */
function branchesAt(stack: Stack, path: Path): Path[] {
  const call = asCall(at(stack.template.data, ...path), stack.template.version);
  return call?.name === 'if'
    ? [1, 2].flatMap((branch) => branchesAt(stack, [...path, 'if', branch]))
    : [path];
}

const calleesOf = oncePer((_: StackTree) => new Map<string, Callee>());

function calleeOf(stack: Stack, resource: string, nested: Implementation & { kind: 'template' }): Callee {
  const callees = calleesOf(stack.tree);
  stack.tree.readers.add(nested.file, stack, resource);
  // The limit on depth ends a template that includes itself, so the answer depends on the depth.
  const key = `${stack.nesting.depth} ${nested.file}`;
  const callee = callees.get(key) ?? readCallee(stack, resource, nested);
  callees.set(key, callee);
  return callee;
}

function readCallee(stack: Stack, resource: string, nested: Implementation & { kind: 'template' }): Callee {
  const reading = stack.tree.readingOf(nested.file);
  // A template that cannot be read does not tell which of its parameters are the hidden ones.
  if (reading?.status !== 'template')
    return stack.tree.textOf(nested.file)?.includes('hidden') ? ALL_SECRET : NO_SECRETS;
  const { template } = reading;
  const { owner, registry, depth } = stack.nesting;
  if (depth >= MAX_STACK_DEPTH) return NO_SECRETS;
  const nesting = {
    path: nested.file,
    owner: [...owner, resource],
    registry: registry.inside(resource, nested.mapping),
    depth: depth + 1,
  };
  const child = stack.another(template, { ...nesting, given: {}, validated: {} }, undefined);
  const own = new Set([...hiddenParameters(template), ...forwardedParameters(child)]);
  return {
    // A name that the template does not have may be the misspelt name of a hidden parameter.
    takesSecret: (name) => own.has(name) || (own.size > 0 && !template.parameters.has(name)),
    hiddenNames: hiddenNamesIn(child),
  };
}
