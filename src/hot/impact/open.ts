/** From a resource to what it holds: its nested stack, or its members. */
import { fieldSchema } from '../catalog';
import { isKnown, MAX_STACK_DEPTH, secretDefaults, type ValueMap } from '../evaluate';
import { isGroup } from '../kinds';
import { membershipOf } from '../kinds/updates';
import type { Implementation } from '../model';
import { asListParameter } from '../tree';
import { GroupLevel } from './group-level';
import { type Level, TemplateLevel } from './level';
import type { Closure, Resource } from './resource';

/** Undefined if it holds nothing. */
export function openResource(resource: Resource): Level | Closure | undefined {
  const { implementation, builtinType } = resource;
  if (resource.setting('external_id')) return undefined;
  if (implementation.kind === 'template') return openTemplate(resource, implementation);
  return builtinType && isGroup(builtinType) ? openGroup(resource, builtinType) : undefined;
}

function openTemplate(
  resource: Resource,
  { file, mapping }: Implementation & { kind: 'template' },
): Level | Closure {
  const { nestedTemplate: template, level, definition } = resource;
  const { registry, listedAs, depth, home } = definition;
  const reading = home.stack.readingOf(file);
  if (reading?.status === 'broken' && reading.damage === 'limit') return 'limit';
  if (!template) return reading ? 'unreadable' : 'missing';
  if (depth >= MAX_STACK_DEPTH || !level.side.hasRoomFor(template.resources.size)) return 'limit';
  const given = passedBy(resource);
  const nesting = {
    path: file,
    registry: registry.inside(listedAs, mapping),
    depth: depth + 1,
    given,
    rehearsed: given,
    secrets: Object.keys(given).filter((key) => resource.isSecret([key])),
    secretDefaults: secretDefaults(home.stack),
  };
  const old = updatedContentsOf(resource);
  const previous = old?.kind === 'template' ? old : undefined;
  return level.side.admit(
    new TemplateLevel(level.side, template, home.stack.tree, nesting, resource, previous),
  );
}

function openGroup(resource: Resource, type: string): Level | Closure {
  const { side } = resource.level;
  const old = updatedContentsOf(resource);
  const previous = old?.kind === 'group' ? old : undefined;
  const membership = membershipOf(type, resource.values, previous?.membership);
  if (!membership) return 'undefined';
  const { roster, names } = membership;
  if (!roster.define(names?.[0] ?? '0') && names?.length !== 0) return 'undefined';
  if (resource.definition.depth >= MAX_STACK_DEPTH || !side.hasRoomFor(names?.length ?? 1)) return 'limit';
  return new GroupLevel(side, resource, membership, previous);
}

/** What the resource held before, unless it is replaced and so starts afresh. */
function updatedContentsOf(resource: Resource): Level | undefined {
  return resource.verdict.identity === 'fresh' ? undefined : resource.previous?.contents;
}

function passedBy({ fields = {}, values }: Resource): ValueMap {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      fieldSchema(fields, name)?.type === 'list' && isKnown(value) ? asListParameter(value) : value,
    ]),
  );
}
