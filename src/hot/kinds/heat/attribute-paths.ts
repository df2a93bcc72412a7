/** Most types pick a `get_attr` path out of the attribute's value. Groups hand it on to their members instead. */
import type { Data, DataList } from '../../syntax';

/** The arguments of `get_attr` after the resource's name. */
type AttributePath = readonly [attribute: string, ...steps: DataList];

type Picker = (reading: AttributePath, step: Data, isNumberedInOrder: boolean) => AttributePath | undefined;

const isPosition = (step: Data): step is number =>
  typeof step === 'number' && Number.isInteger(step) && step >= 0;

function ofMember(member: string | number, [attribute, ...steps]: DataList): AttributePath | undefined {
  if (attribute === undefined) return [`resource.${member}`];
  return typeof attribute === 'string' ? [`resource.${member}.${attribute}`, ...steps] : undefined;
}

const fromNamedMembers: Picker = (reading, step, isNumberedInOrder) => {
  const [attribute, ...steps] = reading;
  if (attribute === 'refs') return [...reading, step];
  if (attribute === 'removed_rsrc_list') return undefined;
  if (attribute === 'refs_map' || attribute === 'attributes')
    return typeof step === 'string' ? ofMember(step, steps) : undefined;
  return isPosition(step) && isNumberedInOrder ? ofMember(step, reading) : undefined;
};

const fromScalingGroup: Picker = ([attribute, ...steps], step) =>
  ['refs', 'outputs_list'].includes(attribute) && isPosition(step) ? ofMember(step, steps) : undefined;

const PICKERS: ReadonlyMap<string | undefined, Picker> = new Map([
  ['OS::Heat::ResourceGroup', fromNamedMembers],
  ['OS::Heat::ResourceChain', fromNamedMembers],
  ['OS::Heat::AutoScalingGroup', fromScalingGroup],
]);

export function handsPathToMembers(type: string | undefined): boolean {
  return PICKERS.has(type);
}

/**
 * The `get_attr` arguments that pick one item of a result, from version 2014-10-16 on, if there are any.
 * `isNumberedInOrder` says that the member at each position has that number for its name.
 */
export function attributePathOfItem(
  type: string | undefined,
  reading: AttributePath,
  step: Data,
  isNumberedInOrder: boolean,
): AttributePath | undefined {
  const picker = PICKERS.get(type);
  const [attribute, ...steps] = reading;
  if (!picker) return [...reading, step];
  if (!attribute.startsWith('resource.')) return picker(reading, step, isNumberedInOrder);
  const isMemberId = attribute.split('.').length === 2 && steps.length === 0;
  return isMemberId ? undefined : [...reading, step];
}
