import { findVersion, NEWEST_VERSION, type TemplateVersion } from '../catalog';
import { at, type Data, type Node, type Path } from '../syntax';
import { SectionView } from './section-view';

/** The top-level keys, in the order in which people write them. */
export const SECTIONS = [
  'heat_template_version',
  'description',
  'parameter_groups',
  'parameters',
  'conditions',
  'resources',
  'outputs',
] as const;

/** The sections whose entries have names. */
export type Section = 'parameters' | 'conditions' | 'resources' | 'outputs';

export const SECTION_NOUNS: Readonly<Record<Section, string>> = {
  parameters: 'parameter',
  conditions: 'condition',
  resources: 'resource',
  outputs: 'output',
};

/** What a template's stack knows beyond its text. See `hot/stack/context.ts`. */
export interface TemplateContext {
  /** Returns the built-in type that the type of the definition at a path is mapped to, or else that type itself. */
  realType(type: string, path: Path): string;
}

/** A resource, or the member that a group defines. */
export interface ResourceDefinition {
  readonly path: Path;
  /** In a template that has a context, this is the real type, and not always the written one. */
  readonly type: string | undefined;
  readonly body: Data;
  readonly context?: TemplateContext | undefined;
}

export interface Resource extends ResourceDefinition {
  readonly name: string;
}

/** A view of a template's data. Whatever is malformed is simply absent from it. */
export interface Template {
  readonly data: Data;
  /** The syntax tree, which shows which values are shared through anchors. A draft has none. */
  readonly root?: Node | undefined;
  readonly context?: TemplateContext | undefined;
  /** This is the newest version if `heat_template_version` is missing or invalid. */
  readonly version: TemplateVersion;
  readonly parameters: ReadonlyMap<string, Data>;
  readonly conditions: ReadonlyMap<string, Data>;
  readonly resources: ReadonlyMap<string, Resource>;
  readonly outputs: ReadonlyMap<string, Data>;
}

export function readTemplate(data: Data, root?: Node, context?: TemplateContext): Template {
  const section = <Item>(name: Section, read: (body: Data, name: string) => Item): SectionView<Item> =>
    new SectionView(at(data, name), read);
  return {
    data,
    root,
    context,
    version: findVersion(at(data, 'heat_template_version')) ?? NEWEST_VERSION,
    parameters: section('parameters', (body) => body),
    conditions: section('conditions', (body) => body),
    resources: section('resources', (body, name) => ({
      name,
      ...readDefinition(['resources', name], body, context),
    })),
    outputs: section('outputs', (body) => body),
  };
}

export function readDefinition(path: Path, body: Data, context?: TemplateContext): ResourceDefinition {
  const type = writtenType({ body });
  return context && type !== undefined
    ? { path, body, type: context.realType(type, path), context }
    : { path, body, type };
}

export function writtenType({ body }: Pick<ResourceDefinition, 'body'>): string | undefined {
  const type = at(body, 'type');
  return typeof type === 'string' ? type : undefined;
}
