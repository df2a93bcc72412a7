/** From a resource to the stack that it makes: of a template file, of a mapped type, or of OS::Heat::Stack's template. */
import type { ValueMap } from '../evaluate';
import { REMOTE_STACK } from '../kinds';
import { asReadByClient, type ReadResult, resolveFile, type Template } from '../model';
import { at, type Document, type Path } from '../syntax';
import { passedValues } from './passed-values';
import type { ResourceInstance } from './resource-instance';
import type { Nesting, Stack } from './stack';

/** Heat's default `max_nested_stack_depth`. */
export const MAX_STACK_DEPTH = 5;

/** OS::Heat::Stack starts Heat's count of levels again, so this is what ends one that includes itself. */
const MAX_PATH_LENGTH = 20;

export interface NestedTemplate {
  /** For a template that is given as text, this is the file that holds the resource. */
  readonly file: string;
  /** These two are undefined if the file is missing. */
  readonly text: string | undefined;
  readonly reading: ReadResult | undefined;
  /** The template is a property's text, and has no file of its own. */
  readonly isInline: boolean;
  /** Heat creates it as a separate stack, through its API. */
  readonly isRemote: boolean;
  /** Where the values for its parameters are, beneath the resource's `properties`. */
  readonly parametersPath: Path;
}

/** The stack that a nested template comes to, or why there is none. */
export type NestedStack = { readonly file: string } & (
  | { readonly status: 'stack'; readonly stack: Stack; readonly document: Document }
  | { readonly status: 'missing' | 'unreadable' | 'too-deep' | 'too-large'; readonly stack?: undefined }
);

export function nestedTemplateOf(resource: ResourceInstance): NestedTemplate | undefined {
  const { implementation } = resource;
  if (resource.builtinType === REMOTE_STACK.type) return remoteTemplateOf(resource);
  if (implementation.kind !== 'template') return undefined;
  return { ...templateInFile(resource, implementation.file), isRemote: false, parametersPath: [] };
}

function templateInFile(
  { stack, resource }: ResourceInstance,
  file: string,
): Omit<NestedTemplate, 'isRemote' | 'parametersPath'> {
  const { tree } = stack;
  tree.readers.add(file, stack, resource);
  return { file, text: tree.textOf(file), reading: tree.readingOf(file), isInline: false };
}

/** Undefined if the template's text is not known. */
function remoteTemplateOf(resource: ResourceInstance): NestedTemplate | undefined {
  const { template, nesting, tree } = resource.stack;
  const remote = { isRemote: true, parametersPath: [REMOTE_STACK.parameters] };
  const source = resource.sourceOf('properties', [REMOTE_STACK.template]);
  const written = at(template.data, ...source, 'get_file');
  if (typeof written === 'string' && source.includes(REMOTE_STACK.template))
    return { ...remote, ...templateInFile(resource, resolveFile(nesting.path, written)) };
  const text = resource.property(REMOTE_STACK.template);
  if (typeof text !== 'string') return undefined;
  // The text may have been read with get_file in a template above, and is then what the client made of that file.
  const file = [...tree.filesRead].find((each) => text.startsWith('{') && tree.contentOf(each) === text);
  if (file !== undefined) return { ...remote, ...templateInFile(resource, file) };
  return { ...remote, file: nesting.path, text, reading: tree.readingOfText(text), isInline: true };
}

/**
 * Returns the stack that a resource makes. By default that is passed the resource's own values. Rules also
 * say what Heat passes while it validates.
 */
export function openNestedStack(
  resource: ResourceInstance,
  values?: Pick<Nesting, 'given' | 'validated'>,
): NestedStack | undefined {
  const { nestedTemplate, stack } = resource;
  if (!nestedTemplate) return undefined;
  const { file } = nestedTemplate;
  const reading = nestedTemplate.reading && asReadByClient(nestedTemplate.reading);
  if (!reading) return { status: 'missing', file };
  if (reading.status === 'broken' && reading.damage === 'limit') return { status: 'too-large', file };
  if (reading.status !== 'template') return { status: 'unreadable', file };
  if (isTooDeep(resource)) return { status: 'too-deep', file };
  const { template, document } = reading;
  if (!stack.tree.budget.admitsResources(template.resources.size)) return { status: 'too-large', file };
  const given = values?.given ?? passedValues(resource);
  const nesting = nestingIn(resource, nestedTemplate, given, values?.validated ?? given);
  return { status: 'stack', file, document, stack: stack.another(template, nesting, resource) };
}

/** This also ends a template that includes itself, which Heat allows as long as a condition stops it in time. */
export function isTooDeep({ nestedTemplate, depth, path }: ResourceInstance): boolean {
  return nestedTemplate?.isRemote ? path.length >= MAX_PATH_LENGTH : depth >= MAX_STACK_DEPTH;
}

/** Returns the stack that a resource would make of another version of its template, such as the one being typed. */
export function nestedStackWith(resource: ResourceInstance, template: Template): Stack | undefined {
  const { nestedTemplate, stack } = resource;
  if (!nestedTemplate) return undefined;
  const given = passedValues(resource, template);
  return stack.another(template, nestingIn(resource, nestedTemplate, given, given), resource);
}

function nestingIn(
  { path, registry, listedAs, depth, implementation }: ResourceInstance,
  { file, isRemote }: NestedTemplate,
  given: ValueMap,
  validated: ValueMap,
): Nesting {
  const mapping = implementation.kind === 'template' ? implementation.mapping : undefined;
  return {
    path: file,
    owner: path,
    // A remote stack gets its parent's registry as it is, with the entries for single resources.
    registry: isRemote ? registry : registry.inside(listedAs, mapping),
    depth: isRemote ? 0 : depth + 1,
    given,
    validated,
  };
}
