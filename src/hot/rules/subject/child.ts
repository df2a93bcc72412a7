import {
  EMPTY,
  isKnown,
  type Properties,
  pythonText,
  Stack,
  Unknown,
  type Value,
  type ValueMap,
} from '../../evaluate';
import type { Template } from '../../model';
import { children, isList, isMap } from '../../syntax';
import type { Instance } from './instance';

/** The stack that a resource makes of its nested template. */
export function childStack(parent: Stack, instance: Instance, template: Template): Stack | undefined {
  const { implementation, registry, name, depth, rigour, properties, rehearsed } = instance;
  if (implementation.kind !== 'template') return undefined;
  // What is passed to a resource that is off is often a dummy, so nothing is concluded from it.
  const passed = (read: Properties | undefined): ValueMap =>
    Object.fromEntries(
      read && rigour !== 'none'
        ? Object.entries(read.values).map(([key, value]) => [
            key,
            asParameter(value, instance.fields?.[key]?.type === 'list'),
          ])
        : Array.from(template.parameters.keys(), (key) => [key, new Unknown()]),
    );
  return new Stack(template, parent.tree, {
    path: implementation.file,
    registry: registry.inside(name, implementation.mapping),
    depth: depth + 1,
    given: passed(properties),
    rehearsed: { ...passed(rehearsed), ...(rigour === 'light' && standIns(instance)) },
  });
}

/** Where Heat does not check what is passed, it passes an empty value for one of the wrong type. */
function standIns({ rehearsed }: Instance): ValueMap {
  return Object.fromEntries(
    (rehearsed?.faults ?? []).flatMap((fault) =>
      fault.kind === 'type' ? [[fault.path[0], EMPTY[fault.schema.type]]] : [],
    ),
  );
}

/** A list travels to a nested template as one text with commas. */
function asParameter(value: Value, isListParameter: boolean): Value {
  if (!isListParameter) return value;
  if (!isKnown(value)) return new Unknown();
  if (!isList(value)) return value;
  if (!isMap(value[0])) return value.map((item) => pythonText(item ?? '')).join();
  return value
    .flatMap((item, index) =>
      children(item).map(([key, part]) => `.member.${index}.${key}=${pythonText(part)}`),
    )
    .join();
}
