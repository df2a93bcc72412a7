import { resourceId } from '../../hot/graph';
import { read, referencesFrom, referencesTo, type Section, type Template } from '../../hot/model';
import { type Declaration, readableText } from '../../store';

/** The ids of the nodes that light up for a condition or an output. */
export function nodesRelatedTo(text: string, declaration: Declaration): string[] {
  const reading = read(readableText(text));
  return reading.status === 'template'
    ? Array.from(resourcesTouchedBy(reading.template, declaration), resourceId)
    : [];
}

/** The resources that use a condition, also by way of other conditions, or that an output reads. */
function resourcesTouchedBy(template: Template, declaration: Declaration): Set<string> {
  const { section, name } = declaration;
  if (section === 'outputs') {
    const reads = referencesFrom(template, section, name).filter(({ to }) => to === 'resources');
    return new Set(reads.flatMap((reference) => reference.name ?? []));
  }
  const users = (of: Section, used: string, among: Section): string[] =>
    referencesTo(template, of, used).flatMap(({ path }) => (path[0] === among ? String(path[1]) : []));
  const conditions = new Set(users(section, name, 'conditions'));
  for (const condition of conditions)
    for (const user of users('conditions', condition, 'conditions')) conditions.add(user);
  return new Set([
    ...users(section, name, 'resources'),
    ...[...conditions].flatMap((condition) => users('conditions', condition, 'resources')),
  ]);
}
