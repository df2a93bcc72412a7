import {
  acceptedTypes,
  type FieldSchemas,
  fieldSchema,
  type PropertySchema,
  propertySchema,
  spellings,
  type TemplateVersion,
} from '../../catalog';
import { asCall, type Guard, parameterNamedBy, type ResourceDefinition, type Template } from '../../model';
import { at, children, type Data, type DataMap, isList, isMap, type Path, samePath } from '../../syntax';
import type { Role, Slot } from './kind';
import { kindOf } from './registry';

/** A value that the template has written in a slot. */
export interface SlotValue {
  readonly slot: Slot;
  readonly path: Path;
  readonly value: Data;
  readonly guards: readonly Guard[];
  /** The `for_each` of the `repeat` around the value, if there is one. */
  readonly forEach?: Data | undefined;
}

const NETWORK_ROLES: readonly Role[] = ['network', 'subnet', 'port'];

/** A kind lists its slots. Any other type attaches wherever its schema asks for a network, subnet or port. */
export function slotsOf(type: string | undefined): readonly Slot[] {
  const kind = kindOf(type);
  return kind.role === 'other' ? networkSlots(propertySchema(type, [])?.fields, []) : (kind.slots ?? []);
}

function networkSlots(fields: FieldSchemas | undefined, above: readonly string[]): Slot[] {
  return Object.entries(fields ?? {}).flatMap(([name, field]): Slot[] => {
    const schema = field.item ?? field;
    const path = field.item ? [...above, name, '*'] : [...above, name];
    const holds = kindOf(acceptedTypes(schema)[0]).role;
    if (field.renamedTo) return [];
    return NETWORK_ROLES.includes(holds)
      ? [{ path, holds, attaches: true }]
      : networkSlots(schema.fields, path);
  });
}

/** Cached by the resource's body, which drafts share, because a drag tries a recipe on every card. */
const found = new WeakMap<
  DataMap,
  { version: TemplateVersion; path: Path; slotValues: readonly SlotValue[] }
>();

/** The values in a definition's slots, also under deprecated names and inside `if`, `list_concat` and `repeat`. */
export function slotValuesOf(template: Template, definition: ResourceDefinition): readonly SlotValue[] {
  const { version } = template;
  const { body, path } = definition;
  if (!isMap(body)) return [];
  const last = found.get(body);
  if (last?.version === version && samePath(last.path, path)) return last.slotValues;
  const slotValues = slotValuesFor(template, definition, slotsOf(definition.type));
  found.set(body, { version, path, slotValues });
  return slotValues;
}

/** The parameters that end up in a definition's slots. They are slots of whatever nests this template. */
export function slotsFedByParameters(
  template: Template,
  definition: ResourceDefinition,
  slots: readonly Slot[],
): Pick<SlotValue, 'slot' | 'guards'>[] {
  const fed: Pick<SlotValue, 'slot' | 'guards'>[] = [];
  const note = (
    { slot: { holds, attaches, external }, value, guards }: SlotValue,
    rest: readonly string[],
  ): void => {
    const call = asCall(value, template.version);
    if (call?.name !== 'get_param' && parameterNamedBy(template, value) === undefined) return;
    const steps = (isList(call?.args) ? call.args : [call?.args]).map((step) =>
      typeof step === 'string' ? step : '*',
    );
    const slot = {
      path: [...steps, ...rest],
      holds,
      ...(attaches && { attaches }),
      ...(external && { external }),
    };
    if (template.parameters.has(steps[0] ?? '')) fed.push({ slot, guards });
  };
  for (const slotValue of slotValuesFor(template, definition, slots, note)) {
    const list = typeof slotValue.value === 'string' ? at(slotValue.forEach, slotValue.value) : undefined;
    note({ ...slotValue, value: list ?? slotValue.value }, list === undefined ? [] : ['*']);
  }
  return fed;
}

/** The values in the given slots. `onCall` gets each function call that hides a slot, and the steps left. */
export function slotValuesFor(
  { version }: Template,
  definition: ResourceDefinition,
  slots: readonly Slot[],
  onCall?: (slotValue: SlotValue, steps: readonly string[]) => void,
): SlotValue[] {
  const slotValues: SlotValue[] = [];

  const descend = (
    slotValue: SlotValue,
    steps: readonly string[],
    schema: PropertySchema | undefined,
  ): void => {
    const { value, path, guards } = slotValue;
    const into = (
      below: Path,
      rest: readonly string[],
      inner: PropertySchema | undefined,
      guard?: Guard,
    ): void => {
      const child = at(value, ...below) ?? undefined;
      if (child === undefined) return;
      descend(
        {
          ...slotValue,
          value: child,
          path: [...path, ...below],
          guards: guard ? [...guards, guard] : guards,
        },
        rest,
        inner,
      );
    };
    const call = asCall(value, version);
    const [step, ...rest] = steps;

    if (call?.name === 'if') {
      const condition = at(call.args, 0) ?? null;
      into(['if', 1], steps, schema, { condition, outcome: true });
      into(['if', 2], steps, schema, { condition, outcome: false });
    } else if (step === undefined) {
      slotValues.push(slotValue);
    } else if (call?.name.startsWith('list_concat') && isList(call.args)) {
      for (const index of call.args.keys()) into([call.name, index], steps, schema);
    } else if (call?.name === 'repeat' && step === '*') {
      const template = at(call.args, 'template') ?? null;
      const forEach = at(call.args, 'for_each');
      descend(
        { ...slotValue, value: template, path: [...path, 'repeat', 'template'], forEach },
        rest,
        schema?.item,
      );
    } else if (!call && step === '*') {
      for (const [key] of children(value)) into([key], rest, schema?.item);
    } else if (!call) {
      for (const name of spellings(schema?.fields, step))
        into([name], rest, fieldSchema(schema?.fields, name));
    } else {
      onCall?.(slotValue, steps);
    }
  };

  const value = at(definition.body, 'properties') ?? null;
  for (const slot of slots) {
    descend(
      { slot, value, path: [...definition.path, 'properties'], guards: [] },
      slot.path,
      propertySchema(definition.type, []),
    );
  }
  return slotValues;
}

/** The values with which a definition names things of a role. */
export function namedAs(template: Template, definition: ResourceDefinition, role: Role): Data[] {
  return slotValuesOf(template, definition)
    .filter(({ slot }) => slot.holds === role)
    .map(({ value }) => value);
}
