import { at, type Change, children, type Data, isList } from '../../syntax';
import type { InterfaceRename, RenameChanges } from './callers';

/** What the rest of the project implies for renaming a parameter in one environment. */
export interface EnvironmentContext {
  readonly isApplied: boolean;
  /** Whether the parameter may belong to the environment's root, the only template that `parameters` applies to. */
  readonly isRoot: boolean;
  /** Whether the environment may as well be for another root that has the old name. */
  readonly hasOtherRoot: boolean;
  /** The paths of other templates that declare a parameter with the old name and with the new name. */
  readonly oldNamesake: string | undefined;
  readonly newNamesake: string | undefined;
}

/** An entry of `parameter_defaults` reaches every template, so the old one stays for as long as another needs it. */
export function followInEnvironment(
  data: Data,
  { from, to }: InterfaceRename,
  context: EnvironmentContext,
): RenameChanges {
  const { isApplied, isRoot, hasOtherRoot, oldNamesake, newNamesake } = context;
  const has = (section: string, name: string): boolean => at(data, section, name) !== undefined;
  const isDefault = has('parameter_defaults', from);
  const isOwn = isRoot && has('parameters', from);
  const nothing = { changes: [], notes: [] };

  const obstacle = has('parameter_defaults', to)
    ? `parameter_defaults sets ${to} already, and that value would reach the parameter.`
    : isDefault && newNamesake !== undefined
      ? `A default for ${to} would also reach ${newNamesake}, which has a parameter of that name.`
      : isOwn && has('parameters', to)
        ? `parameters sets ${to} already.`
        : undefined;
  if (obstacle && isApplied) return { ...nothing, obstacle };
  if (!isDefault && !isOwn) return nothing;
  // An environment that is not applied may well be meant for the other template alone.
  const mayBeForOther = isOwn ? hasOtherRoot : oldNamesake !== undefined;
  if (obstacle || (mayBeForOther && !isApplied))
    return { ...nothing, notes: [`It sets ${from} too, and is left as it is.`] };

  const keepsOld = isDefault && oldNamesake !== undefined;
  const changes: Change[] = isOwn ? [{ op: 'rename', path: ['parameters', from], name: to }] : [];
  for (const section of ['parameter_defaults', 'parameter_merge_strategies']) {
    const value = at(data, section, from);
    if (value === undefined) continue;
    const names = children(at(data, section)).map(([name]) => String(name));
    const before = names.slice(names.indexOf(from) + 1);
    changes.push(
      keepsOld
        ? { op: 'set', path: [section, to], value, sourcePath: [section, from], before }
        : { op: 'rename', path: [section, from], name: to },
    );
  }
  const encrypted = at(data, 'encrypted_param_names');
  if (isList(encrypted) && encrypted.includes(from)) {
    const index = keepsOld ? encrypted.length : encrypted.indexOf(from);
    changes.push({ op: 'set', path: ['encrypted_param_names', index], value: to });
  }
  return { changes, notes: keepsOld ? [`It keeps ${from} beside ${to}, for ${oldNamesake}.`] : [] };
}
