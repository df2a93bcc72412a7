import { EditRefused, referencesTo, type Template } from '../model';
import { at, children } from '../syntax';
import type { Intent } from './intent';
import { applyRemovals, groupRemoval } from './unlink';

/** The labels of the groups that a launch form shows parameters in. */
export function parameterGroups({ data }: Template): string[] {
  return children(at(data, 'parameter_groups')).map(([index, group]) =>
    String(at(group, 'label') ?? `Group ${Number(index) + 1}`),
  );
}

export function groupOfParameter(template: Template, name: string): string | undefined {
  const listing = referencesTo(template, 'parameters', name).find(({ via }) => via === 'group');
  return listing && parameterGroups(template)[Number(listing.path[1])];
}

/** Moves a parameter into the group with a label, which is made if need be, or out of all groups. */
export function groupParameter(name: string, label: string | undefined): Intent {
  return (draft) => {
    const { template } = draft;
    if (!template.parameters.has(name)) throw new EditRefused(`There is no parameter named ${name}.`);
    if (groupOfParameter(template, name) === label) return `Leaves ${name} where it is`;
    const listings = referencesTo(template, 'parameters', name).filter(({ via }) => via === 'group');
    if (label !== undefined) {
      const index = parameterGroups(template).indexOf(label);
      if (index === -1) draft.append(['parameter_groups'], { label, parameters: [name] });
      else draft.append(['parameter_groups', index, 'parameters'], name);
    }
    applyRemovals(
      draft,
      listings.map(({ path }) => groupRemoval(template, path)),
    );
    return label === undefined ? `Takes ${name} out of its group` : `Moves ${name} to ${label}`;
  };
}
