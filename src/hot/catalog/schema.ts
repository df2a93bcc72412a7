import type { Data, Scalar } from '../syntax';

/** Heat's support status. "hidden" is its word for what still works but is no longer listed. */
export type SupportStatus = 'deprecated' | 'hidden' | 'unsupported';
export type ValueType = 'string' | 'integer' | 'number' | 'boolean' | 'list' | 'map' | 'any';

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export type Constraint = { readonly description?: string | undefined } & (
  | { readonly kind: 'range' | 'length'; readonly bounds: Bounds }
  | { readonly kind: 'modulo'; readonly step: number; readonly offset: number }
  | { readonly kind: 'allowed_values'; readonly values: readonly Data[] }
  | { readonly kind: 'allowed_pattern'; readonly pattern: string }
  | { readonly kind: 'custom_constraint'; readonly name: string }
);

export type FieldSchemas = Readonly<Record<string, PropertySchema>>;

export interface PropertySchema {
  readonly type: ValueType;
  readonly required?: true;
  readonly default?: Data;
  readonly status?: SupportStatus;
  /** For a property's old name, the sibling property that Heat translates it to. */
  readonly renamedTo?: string;
  /** Without this, changing the property replaces the resource. */
  readonly updatable?: true;
  /** Changing the property fails the update. */
  readonly immutable?: true;
  /** Heat converts a string to a list or map, or the reverse, to fit this property. */
  readonly converts?: true;
  readonly unimplemented?: true;
  readonly allowed?: readonly Scalar[];
  readonly pattern?: string;
  readonly length?: Bounds;
  readonly range?: Bounds;
  /** The name of a custom constraint, such as `net_cidr` or `neutron.port`. */
  readonly custom?: string;
  /** The constraints of a nested template's parameter, which may have several of the same kind. */
  readonly constraints?: readonly Constraint[];
  readonly fields?: FieldSchemas;
  readonly item?: PropertySchema;
}

export interface AttributeSchema {
  readonly type?: ValueType;
  readonly status?: SupportStatus;
}

export interface TypeSchema {
  readonly status?: SupportStatus;
  readonly successor?: string;
  /** Accepts `deletion_policy: Snapshot`. */
  readonly snapshots?: true;
  /** Heat accepts any properties for this type, and creates nothing. */
  readonly inert?: true;
  /** Until the resource exists, `get_resource` returns null rather than the resource's name. */
  readonly lateId?: true;
  /** The type has more attributes than those listed, so Heat accepts any attribute name. */
  readonly openAttributes?: true;
  readonly updatePolicy?: FieldSchemas;
  readonly properties: FieldSchemas;
  readonly attributes: Readonly<Record<string, AttributeSchema>>;
}
