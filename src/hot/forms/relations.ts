import {
  groupBy,
  type Resource,
  referencesFrom,
  referencesIn,
  referencesTo,
  type Section,
  type Template,
} from '../model';
import { implicitNeeds, stackOf } from '../stack';
import { formatPath, type Path } from '../syntax';

/** A named thing at the other end of some references. */
export interface Relation {
  readonly section: Section;
  readonly name: string;
  /** Where the references are. None for a wait that Heat adds by itself. */
  readonly paths: readonly Path[];
}

/** What refers to a resource, parameter or condition. Being listed in a parameter group does not count. */
export function usedBy(template: Template, section: Section, name: string): Relation[] {
  const paths = referencesTo(template, section, name).flatMap(({ via, path }) =>
    via === 'group' ? [] : [path],
  );
  return relationsAt(paths);
}

/** The resources, parameters, conditions and outputs that contain the given paths. */
export function relationsAt(paths: readonly Path[]): Relation[] {
  return merged(paths.map((path) => ({ section: path[0] as Section, name: String(path[1]), paths: [path] })));
}

/** What a resource, condition or output refers to. */
export function uses(template: Template, section: Section, name: string): Relation[] {
  return merged(
    referencesFrom(template, section, name).flatMap(({ to, name: used, path }) =>
      used === undefined ? [] : [{ section: to, name: used, paths: [path] }],
    ),
  );
}

/** The resources that must be complete before one is begun. */
export function waitsFor(template: Template, resource: Resource): Relation[] {
  return merged([
    ...uses(template, 'resources', resource.name).filter(({ section }) => section === 'resources'),
    ...implicitNeeds(stackOf(template), resource.name, 'creation').map(
      (name): Relation => ({ section: 'resources', name, paths: [] }),
    ),
  ]);
}

/** The resources that `name` could depend on without making a cycle. */
export function mayBeNeededBy(template: Template, name: string): Resource[] {
  const mentions = groupBy(referencesIn(template), ({ to, name: needed, path }) =>
    to === 'resources' && path[0] === 'resources' ? needed : undefined,
  );
  const later = new Set([name]);
  for (const needed of later) for (const { path } of mentions.get(needed) ?? []) later.add(String(path[1]));
  return [...template.resources.values()].filter((resource) => !later.has(resource.name));
}

/** A place inside a named thing, such as `networks[0].port`. */
export function placeWithin(path: Path): string {
  const steps = path.slice(2).filter((step) => step !== 'properties');
  return steps[0] === 'depends_on' ? 'depends_on' : formatPath(steps);
}

function merged(relations: readonly Relation[]): Relation[] {
  const byName = new Map<string, Relation>();
  for (const relation of relations) {
    const key = `${relation.section} ${relation.name}`;
    byName.set(key, { ...relation, paths: [...(byName.get(key)?.paths ?? []), ...relation.paths] });
  }
  return [...byName.values()];
}
