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

/** A resource, or the member that a group defines. */
export interface ResourceDefinition {
  readonly path: Path;
  readonly type: string | undefined;
  readonly body: Data;
}

export interface Resource extends ResourceDefinition {
  readonly name: string;
}

/** A view of a template's data. Whatever is malformed is simply absent from it. */
export interface Template {
  readonly data: Data;
  /** The syntax tree, which shows which values are shared through anchors. A draft has none. */
  readonly root?: Node | undefined;
  /** This is the newest version if `heat_template_version` is missing or invalid. */
  readonly version: TemplateVersion;
  readonly parameters: ReadonlyMap<string, Data>;
  readonly conditions: ReadonlyMap<string, Data>;
  readonly resources: ReadonlyMap<string, Resource>;
  readonly outputs: ReadonlyMap<string, Data>;
}

export function readTemplate(data: Data, root?: Node): Template {
  const section = <Item>(name: Section, read: (body: Data, name: string) => Item): SectionView<Item> =>
    new SectionView(at(data, name), read);
  return {
    data,
    root,
    version: findVersion(at(data, 'heat_template_version')) ?? NEWEST_VERSION,
    parameters: section('parameters', (body) => body),
    conditions: section('conditions', (body) => body),
    resources: section('resources', (body, name) => ({
      name,
      path: ['resources', name],
      body,
      type: typeOf(body),
    })),
    outputs: section('outputs', (body) => body),
  };
}

export function readDefinition(path: Path, body: Data): ResourceDefinition {
  return { path, body, type: typeOf(body) };
}

function typeOf(body: Data): string | undefined {
  const type = at(body, 'type');
  return typeof type === 'string' ? type : undefined;
}
