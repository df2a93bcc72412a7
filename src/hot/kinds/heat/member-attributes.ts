const GROUP = 'OS::Heat::ResourceGroup';
const SCALING_GROUP = 'OS::Heat::AutoScalingGroup';

/** An attribute that a group passes on to its members. */
export interface PassedOn {
  readonly name: string;
  /** Which of `get_attr`'s steps, counted from the attribute, holds the name. */
  readonly step: number;
  /** The one member that is asked, if not all are. */
  readonly member?: string | undefined;
}

/** What `get_attr` on a group asks of its members; undefined if the group answers by itself. */
export function passedOn(
  type: string,
  [attribute, next]: readonly (string | undefined)[],
): PassedOn | undefined {
  if (attribute === undefined || (type !== GROUP && type !== SCALING_GROUP)) return undefined;
  const following = next === undefined ? undefined : { name: next, step: 1 };
  const [, member, name] = /^resource\.([^.]*)(?:\.(.*))?$/.exec(attribute) ?? [];
  if (member !== undefined) {
    const asked = name === undefined ? following : { name, step: 0 };
    return asked && { ...asked, member: type === GROUP ? member : undefined };
  }
  if (type === SCALING_GROUP)
    return attribute === 'outputs' || attribute === 'outputs_list' ? following : undefined;
  if (attribute === 'attributes') return following;
  return ['refs', 'refs_map', 'removed_rsrc_list'].includes(attribute)
    ? undefined
    : { name: attribute, step: 0 };
}

/** Whether a type that takes any attribute at first has, once it exists, only those of its schema. */
export function answersOnlyToSchema(type: string): boolean {
  return type === SCALING_GROUP;
}
