import { kindOf, snakeCase } from '../../kinds';
import { Draft, readTemplate, type Template } from '../../model';
import { withAccessories } from './group';
import type { NestRequest } from './nest';

/** A request to start from: what would move with a selection, and names that are free. */
export function suggestNesting(
  template: Template = readTemplate({}),
  selected: readonly string[],
  asGroup: boolean,
  isFileTaken: (file: string) => boolean,
): NestRequest {
  const roleOf = (name: string): string => kindOf(template.resources.get(name)?.type).role;
  const firstWith = (role: string): string | undefined => selected.find((name) => roleOf(name) === role);
  const lead = firstWith('server') ?? firstWith('network') ?? selected[0] ?? 'part';
  const names = [...new Set([lead, ...(asGroup ? withAccessories(template, selected) : selected)])];
  const stem = snakeCase(lead);
  let file = `${stem}.yaml`;
  for (let number = 2; isFileTaken(file); number++) file = `${stem}_${number}.yaml`;
  const name = new Draft(template).freeName('resources', `${lead}_${asGroup ? 'group' : 'stack'}`);
  return { names, name, file, count: asGroup ? 2 : undefined };
}
