import { snakeCase } from '../kinds';
import type { Data } from '../syntax';
import type { Intent } from './intent';

/** Adds an output for a resource's attribute, or for its ID. */
export function expose(resource: string, attribute?: string): Intent {
  return (draft) => {
    draft.resource(resource);
    const value: Data =
      attribute === undefined ? { get_resource: resource } : { get_attr: [resource, attribute] };
    const description = `The ${attribute ?? 'ID'} of ${resource}`;
    return `Adds output ${draft.add('outputs', snakeCase(`${resource}_${attribute ?? 'id'}`), { description, value })}`;
  };
}
