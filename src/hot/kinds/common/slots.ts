import {
  acceptedTypes,
  type Fields,
  fieldSchema,
  type PropertySchema,
  propertySchema,
  spellings,
  type Version,
} from '../../catalog';
import { asCall, type Definition, type Guard, parameterNamedBy, type Template } from '../../model';
import { at, children, type Data, type DataMap, isList, isMap, type Path, samePath } from '../../syntax';
import type { Role, Slot } from './kind';
import { kindOf } from './registry';

/** A value that stands in a slot. */
export interface Filling {
  readonly slot: Slot;
  readonly path: Path;
  readonly value: Data;
  readonly guards: readonly Guard[];
  /** The `for_each` of the `repeat` that it is in. */
  readonly forEach?: Data | undefined;
}

const NETWORK_ROLES: readonly Role[] = ['network', 'subnet', 'port'];

/** A kind lists its slots. Any other type attaches wherever its schema asks for a network, subnet or port. */
export function slotsOf(type: string | undefined): readonly Slot[] {
  const kind = kindOf(type);
  return kind.role === 'other' ? networkSlots(propertySchema(type, [])?.fields, []) : (kind.slots ?? []);
}

function networkSlots(fields: Fields | undefined, above: readonly string[]): Slot[] {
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

/** Kept by body, which a draft shares with its template, since a drag tries a recipe on every card. */
const found = new WeakMap<DataMap, { version: Version; path: Path; fillings: readonly Filling[] }>();

/** What fills a definition's slots, under old names too, and inside `if`, `list_concat` and `repeat`. */
export function fillingsOf({ version }: Template, definition: Definition): readonly Filling[] {
  const { body, path } = definition;
  if (!isMap(body)) return [];
  const last = found.get(body);
  if (last?.version === version && samePath(last.path, path)) return last.fillings;
  const fillings = findFillings(version, definition, slotsOf(definition.type));
  found.set(body, { version, path, fillings });
  return fillings;
}

/** The same for slots that the type does not list, as those of a nested template. */
export function fillingsFor(
  { version }: Template,
  definition: Definition,
  slots: readonly Slot[],
): Filling[] {
  return findFillings(version, definition, slots);
}

/** The parameters that a definition fills slots from, as slots of whatever uses its template. */
export function slotsFedByParameters(
  template: Template,
  definition: Definition,
  slots: readonly Slot[],
): Pick<Filling, 'slot' | 'guards'>[] {
  const fed: Pick<Filling, 'slot' | 'guards'>[] = [];
  const note = (
    { slot: { holds, attaches, external }, value, guards }: Filling,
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
  for (const filling of findFillings(template.version, definition, slots, note)) {
    const list = typeof filling.value === 'string' ? at(filling.forEach, filling.value) : undefined;
    note({ ...filling, value: list ?? filling.value }, list === undefined ? [] : ['*']);
  }
  return fed;
}

/** `onCall` hears of each call that stands above a slot, and of the steps from there. */
function findFillings(
  version: Version,
  definition: Definition,
  slots: readonly Slot[],
  onCall?: (filling: Filling, steps: readonly string[]) => void,
): Filling[] {
  const fillings: Filling[] = [];

  const descend = (filling: Filling, steps: readonly string[], schema: PropertySchema | undefined): void => {
    const { value, path, guards } = filling;
    const into = (
      below: Path,
      rest: readonly string[],
      inner: PropertySchema | undefined,
      guard?: Guard,
    ): void => {
      const child = at(value, ...below) ?? undefined;
      if (child === undefined) return;
      descend(
        { ...filling, value: child, path: [...path, ...below], guards: guard ? [...guards, guard] : guards },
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
      fillings.push(filling);
    } else if (call?.name.startsWith('list_concat') && isList(call.args)) {
      for (const index of call.args.keys()) into([call.name, index], steps, schema);
    } else if (call?.name === 'repeat' && step === '*') {
      const template = at(call.args, 'template') ?? null;
      const forEach = at(call.args, 'for_each');
      descend(
        { ...filling, value: template, path: [...path, 'repeat', 'template'], forEach },
        rest,
        schema?.item,
      );
    } else if (!call && step === '*') {
      for (const [key] of children(value)) into([key], rest, schema?.item);
    } else if (!call) {
      for (const name of spellings(schema?.fields, step))
        into([name], rest, fieldSchema(schema?.fields, name));
    } else {
      onCall?.(filling, steps);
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
  return fillings;
}

/** The values with which a definition names things of a role. */
export function namedAs(template: Template, definition: Definition, role: Role): Data[] {
  return fillingsOf(template, definition)
    .filter(({ slot }) => slot.holds === role)
    .map(({ value }) => value);
}
