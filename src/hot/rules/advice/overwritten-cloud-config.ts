import { deepEqual } from 'fast-equals';
import { fieldSchema } from '../../catalog';
import {
  attributeReadBy,
  entryOf,
  isValueList,
  isValueMap,
  itemsOf,
  partsOf,
  resourceWithId,
  Unknown,
  type Value,
  type ValueMap,
} from '../../evaluate';
import { kindOf } from '../../kinds';
import { CLOUD_CONFIG_HEADER, CLOUD_CONFIG_SCHEMA, MERGE_ALL } from '../../kinds/heat/cloud-config';
import { oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import { parse } from '../../syntax';
import { abridged } from '../../words';
import type { CheckedResource, RuleContext } from '../context';
import { setKeyFix, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { merge, mergersOf } from './queries/cloud-config-merging';
import { stretchesOf, withUnknownParts, yamlTextOf } from './queries/cloud-init';

/** Multiparts within multiparts can grow exponentially, or include themselves. */
const MAX_NESTING = 2;

interface Part {
  readonly name: string;
  readonly settings: ValueMap;
  /** The config that it comes from, unless it is written in the multipart. */
  readonly resource?: ResourceInstance;
}

export const overwrittenCloudConfig: Rule = {
  id: 'overwritten-cloud-config',
  summary: 'cloud-init loses settings when it merges the parts of a multipart.',
  *check(context) {
    for (const multipart of withRole(context, 'multipart')) yield* lossesIn(context, multipart);
  },
};

function* lossesIn(context: RuleContext, multipart: CheckedResource): Iterable<Finding> {
  let merged: Value = {};
  const earlier: Part[] = [];
  for (const [index, parts] of partsByEntry(multipart.resolved, 0).entries()) {
    for (const part of parts) {
      const warn = (message: string): Finding => ({
        severity: 'warning',
        message,
        path: multipart.pathOf(['parts', index, 'config']),
        fix: mergeFix(context, part),
      });
      const mergers = mergersOf(part.settings);
      if (mergers === 'unknown') return;
      if (mergers === 'unreadable') {
        yield warn(
          `cloud-init cannot read the merge_how of ${part.name}, and skips that part. Write ${MERGE_ALL}.`,
        );
        continue;
      }
      const { merge_how: _how, merge_type: _type, ...settings } = part.settings;
      const [before, after]: [Value, Value] = [merged, merge(merged, settings, mergers)];
      const lostFrom = (source: Value): string[] =>
        Object.keys(settings).filter((key) => isLost(entryOf(source, key), entryOf(after, key)));
      const [replaced, dropped] = [lostFrom(before), lostFrom(settings)];
      // A loss within an inner multipart is reported there.
      const others = earlier.filter(
        (other) => !parts.includes(other) && replaced.some((key) => Object.hasOwn(other.settings, key)),
      );
      const advice = `Give ${part.name} merge_how: ${MERGE_ALL}.`;
      if (others.length > 0)
        yield warn(
          `cloud-init replaces the ${named(replaced)} of ${abridged(others.map(({ name }) => name))} with the ${named(replaced)} of ${part.name}. ${advice}`,
        );
      else if (dropped.length > 0)
        yield warn(`With its merge_how, cloud-init drops the ${named(dropped)} of ${part.name}. ${advice}`);
      merged = after;
      earlier.push(part);
    }
  }
}

/** Only cloud-init's usual keys are named, since any other may come from a secret. */
function named(keys: readonly string[]): string {
  return abridged(keys.filter((key) => fieldSchema(CLOUD_CONFIG_SCHEMA.fields, key))) || 'settings';
}

/** Returns the cloud-configs behind each entry of `parts`. A single one is not read, since it meets no other. */
function partsByEntry(multipart: ResourceInstance, depth: number): Part[][] {
  const entries = itemsOf(multipart.values.parts);
  return (entries.length > 1 || depth > 0 ? entries : []).map((entry, index): Part[] => {
    const config = entryOf(entry, 'config');
    const id = resourceWithId(config) ?? attributeReadBy(config)?.resource;
    const resource = id && multipart.stack.find(id);
    const { role } = kindOf(resource?.builtinType);
    if (resource && role === 'multipart')
      return depth < MAX_NESTING && entryOf(entry, 'type') === 'multipart'
        ? partsByEntry(resource, depth + 1).flat()
        : [];
    const name = resource?.name ?? `part ${index + 1} of ${multipart.name}`;
    const settings =
      role === 'cloud-config'
        ? resource?.values.cloud_config
        : settingsInText(resource?.values ?? (isValueMap(entry) ? entry : {}));
    if (!isValueMap(settings)) return [];
    return [{ name, settings, resource }];
  });
}

/** Takes the map that has the text as its `config`. */
const settingsInText = oncePer((holder: ValueMap): Value | undefined => {
  const text = yamlTextOf(stretchesOf(holder.config));
  if (!text?.trimStart().startsWith(CLOUD_CONFIG_HEADER) && holder.subtype !== 'cloud-config')
    return undefined;
  const parsed = parse(text ?? '');
  return parsed.ok ? withUnknownParts(parsed.document.root.data) : undefined;
});

/** Whether a list's item or a map's key is missing from the merged value. To override a scalar is usually meant. */
function isLost(value: Value | undefined, merged: Value | undefined): boolean {
  if (merged instanceof Unknown) return false;
  if (isValueList(value)) {
    const kept = new Set(itemsOf(merged));
    return value.some((item) => !kept.has(item) && !itemsOf(merged).some((other) => isSame(item, other)));
  }
  if (!isValueMap(value)) return value !== undefined && merged === undefined;
  return Object.entries(value).some(([key, part]) => isLost(part, entryOf(merged, key)));
}

function isSame(one: Value, other: Value): boolean {
  return one instanceof Unknown && other instanceof Unknown
    ? deepEqual(partsOf(one), partsOf(other))
    : deepEqual(one, other);
}

function mergeFix(context: RuleContext, { resource }: Part): Finding['fix'] {
  if (!resource || context.resources.get(resource.name)?.resolved !== resource) return undefined;
  return setKeyFix(context, [...resource.writtenPath('properties'), 'cloud_config'], 'merge_how', MERGE_ALL);
}
