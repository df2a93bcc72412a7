import { canonicalType, isTemplateType, type TypeSchema, typeSchema } from '../catalog';
import { at, type Data, type DataMap, isMap } from '../syntax';
import { resolveFile } from './files';

/** What a resource's `type` resolves to, after the registry has been applied. */
export type Implementation =
  | { readonly kind: 'builtin'; readonly type: string; readonly schema: TypeSchema }
  /** `mapping` is the registry's key that led to the file. */
  | { readonly kind: 'template'; readonly file: string; readonly mapping?: string }
  | { readonly kind: 'unknown'; readonly type: string };

/** A `resource_registry` as one template of a tree sees it. */
export class Registry {
  private readonly wildcards: readonly string[];
  private readonly isEmpty: boolean;

  constructor(
    private readonly entries: DataMap,
    /** Entries for single resources, by the resource's name. */
    private readonly byName: Data | undefined = at(entries, 'resources'),
    /** The mappings that led to this template. Heat does not apply them again inside it. */
    private readonly usedMappings: readonly string[] = [],
  ) {
    const keys = Object.keys(entries);
    this.wildcards = keys.filter((key) => key.endsWith('*'));
    this.isEmpty = keys.length === 0;
  }

  /** A cache key that is equal for two registries of one stack tree if they resolve every type alike. */
  get key(): string {
    return JSON.stringify([this.usedMappings, this.byName ?? {}], (_, value) =>
      typeof value === 'bigint' ? String(value) : value,
    );
  }

  get types(): string[] {
    return Object.keys(this.entries).filter((key) => key !== 'resources' && !key.endsWith('*'));
  }

  /** `from` is the file in which the type is written. */
  resolve(type: string, resource: string, from: string): Implementation {
    if (isTemplateType(type)) return { kind: 'template', file: resolveFile(from, type) };
    return this.follow(type, resource, new Set());
  }

  /** A quick test before `resolve`. It is false only if `type` cannot resolve to `builtin` for any resource. */
  mayResolveTo(type: string, builtin: string): boolean {
    return !this.isEmpty || canonicalType(type) === builtin;
  }

  /** The registry that applies inside a resource's nested stack. */
  inside(resource: string, mapping?: string): Registry {
    const byName = Object.fromEntries(this.entriesFor(resource).flatMap(Object.entries));
    return new Registry(
      this.entries,
      byName,
      mapping === undefined ? this.usedMappings : [...this.usedMappings, mapping],
    );
  }

  /** What an update may not do to a resource: `update`, `replace` or both. */
  restrictedActions(resource: string): Data[] {
    return this.entriesFor(resource).flatMap((entries) => at(entries, 'restricted_actions') ?? []);
  }

  private entriesFor(resource: string): DataMap[] {
    const patterns = isMap(this.byName) ? Object.entries(this.byName) : [];
    return [
      ...patterns.filter(([pattern]) => matchesWildcard(pattern, resource)).map(([, entries]) => entries),
      at(this.byName, resource),
    ].filter(isMap);
  }

  private follow(type: string, resource: string, tried: Set<string>): Implementation {
    let found: Implementation = { kind: 'unknown', type };
    if (tried.has(type) || tried.size > MAX_MAPPINGS) return found;
    tried.add(type);
    for (const [mapping, target] of this.candidates(type, resource)) {
      if (isTemplateType(target)) return { kind: 'template', file: target, mapping };
      found = this.follow(target, resource, tried);
      if (found.kind !== 'unknown') return found;
    }
    const schema = typeSchema(type);
    return schema ? { kind: 'builtin', type: canonicalType(type), schema } : found;
  }

  /** The resource's own entry comes first, then the others in the order of their keys. */
  private candidates(type: string, resource: string): [string, string][] {
    if (this.isEmpty) return [];
    const keys = [type, ...this.wildcards.filter((key) => type.startsWith(key.slice(0, -1)))]
      .filter((key) => !this.usedMappings.includes(key))
      .sort();
    const targets = keys.map((key): [string, Data | undefined] => [key, at(this.entries, key)]);
    return [[type, at(this.byName, resource, type)] as const, ...targets].flatMap(([key, target]) => {
      if (typeof target !== 'string' || target === type) return [];
      const keepsRest = key.endsWith('*') && target.endsWith('*');
      return [[key, keepsRest ? target.slice(0, -1) + type.slice(key.length - 1) : target]];
    });
  }
}

/** Without a limit, a wildcard that maps into itself would produce longer names for ever. */
const MAX_MAPPINGS = 50;

function matchesWildcard(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined || !name.startsWith(first)) return false;
  let offset = first.length;
  for (const part of rest) {
    const found = name.indexOf(part, offset);
    if (found === -1) return false;
    offset = found + part.length;
  }
  return name.slice(offset).endsWith(last);
}
