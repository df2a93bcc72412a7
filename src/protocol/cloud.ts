import type { CloudItem, CloudNetworking } from '../hot/evaluate';
import type { Quotas, StackContent } from '../hot/launch';
import type { WithheldValues } from '../hot/model';

export type { StackContent };

type Values = Readonly<Record<string, unknown>>;

export interface CloudCalls {
  /** Null when no cloud is configured. */
  'cloud/identity': { request: Record<string, never>; reply: { identity: CloudIdentity | null } };
  /** Each call fetches one kind of fact, so that one failing service does not affect the others. */
  'cloud/facts': { request: { kind: FactKind }; reply: { facts: readonly CloudFact[] } };
  'cloud/networking': { request: Record<string, never>; reply: CloudNetworking };
  /** Leaves out the quotas of a service that is missing or fails. */
  'cloud/quotas': { request: Record<string, never>; reply: { quotas: Quotas } };
  'stack/validate': { request: StackContent; reply: Record<string, never> };
  'stack/preview': { request: NewStack; reply: { resources: readonly PlannedResource[] } };
  'stack/create': { request: NewStack; reply: StackRef };
  'stack/list': { request: Record<string, never>; reply: { stacks: readonly StackSummary[] } };
  'stack/show': { request: StackRef; reply: StackDetails };
  'stack/content': { request: StackRef; reply: StackContent & { withheld: WithheldValues } };
  /** Oldest first, through nested stacks. `after` is the id of the last event seen. */
  'stack/events': { request: StackRef & { after?: string }; reply: { events: readonly StackEvent[] } };
  'stack/resources': { request: StackRef; reply: { resources: readonly StackResource[] } };
  'stack/preview-update': { request: StackUpdate; reply: Record<PlannedChange, readonly PlannedResource[]> };
  'stack/update': { request: StackUpdate; reply: StackRef };
  'stack/delete': { request: StackRef; reply: StackRef };
}

/** `outdated`: someone else updated the stack. `uncertain`: a change may or may not have been accepted. */
export type CloudErrorKind =
  | 'configuration'
  | 'credentials'
  | 'certificate'
  | 'expired'
  | 'forbidden'
  | 'missing'
  | 'invalid'
  | 'conflict'
  | 'outdated'
  | 'too-large'
  | 'server'
  | 'garbled'
  | 'timeout'
  | 'unreachable'
  | 'uncertain';

export interface CloudIdentity {
  readonly cloud: string;
  readonly project: string;
  readonly user: string;
  readonly region: string | null;
}

export type FactKind =
  | 'flavors'
  | 'images'
  | 'keyPairs'
  | 'networks'
  | 'subnets'
  | 'securityGroups'
  | 'volumeTypes'
  | 'zones'
  | 'resourceTypes';

export interface CloudFact extends Omit<CloudItem, 'id'> {
  readonly id?: string;
}

export interface StackRef {
  readonly name: string;
  readonly id: string;
}

export interface NewStack extends StackContent {
  readonly name: string;
}

export interface StackUpdate extends StackRef, StackContent {
  /** The stack's `updated` when the page last saw it. */
  readonly seen: string | null;
  /** The hidden parameters that keep the stack's value even though an environment sets them. */
  readonly pinned?: readonly string[] | undefined;
}

export interface Progress {
  /** As Heat spells it, such as CREATE_IN_PROGRESS. */
  readonly status: string;
  readonly reason: string;
}

/** Times, here and in events, are in ISO 8601 with their zone. */
export interface StackSummary extends StackRef, Progress {
  readonly created: string;
  readonly updated: string | null;
}

export interface StackDetails extends StackSummary {
  readonly parameters: Values;
  /** Names of the parameters whose values Heat withholds. */
  readonly hidden: readonly string[];
  /** A value that is no string is written as JSON by the server, since the page would round large integers. */
  readonly outputs: readonly { name: string; text: string; description?: string; error?: string }[];
}

export interface PlannedResource {
  /** Resource names from the root stack down. Empty for the root stack itself. */
  readonly resourcePath: readonly string[];
  readonly type: string;
}

export type PlannedChange = 'added' | 'updated' | 'replaced' | 'deleted' | 'unchanged';

export interface StackEvent extends Progress, Pick<PlannedResource, 'resourcePath'> {
  readonly id: string;
  readonly time: string;
}

export interface StackResource extends PlannedResource, Progress {
  /** Its ID in its own service. Empty until it has one. */
  readonly id: string;
  readonly addresses: readonly string[];
  /** A server's fixed addresses, by the name and by the ID of each network. */
  readonly addressesByNetwork?: Readonly<Record<string, readonly string[]>>;
  readonly deployment?: { stdout: string; stderr: string; exitCode: number | null };
}
