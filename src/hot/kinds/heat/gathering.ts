import type { Value } from '../../evaluate';
import { kindOf } from '../common/registry';

/** What `get_attr` on a group gathers from its members. */
export interface Gathering {
  /** A list over the members, or a map by their names. */
  readonly shape: 'list' | 'map';
  /** The attribute and path that each member is asked for. It is empty for the member's ID. */
  readonly asked: readonly Value[];
  /** The path into the result. */
  readonly rest: readonly Value[];
}

const DEPLOYMENT_RESULTS = /^(deploy_(?:stdout|stderr|status_code))s$/;

/** Undefined for an attribute of the group itself. */
export function gatheringOf(type: string, attribute: string, path: readonly Value[]): Gathering | undefined {
  if (attribute === 'refs' || attribute === 'refs_map')
    return { shape: attribute === 'refs' ? 'list' : 'map', asked: [], rest: path };
  const { role } = kindOf(type);
  if (role === 'scaling-group') {
    if (attribute !== 'outputs' && attribute !== 'outputs_list') return undefined;
    return { shape: attribute === 'outputs' ? 'map' : 'list', asked: path, rest: [] };
  }
  if (role === 'deployment-group')
    return { shape: 'map', asked: [attribute.replace(DEPLOYMENT_RESULTS, '$1')], rest: path };
  if (attribute === 'removed_rsrc_list' || attribute === 'show') return undefined;
  return attribute === 'attributes'
    ? { shape: 'map', asked: path, rest: [] }
    : { shape: 'list', asked: [attribute, ...path], rest: [] };
}
