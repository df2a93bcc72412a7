/** Resources that wait for a signal, and the handles through which it comes. */
import type { ValueMap } from '../evaluate';

const WAITERS = ['OS::Heat::WaitCondition', 'AWS::CloudFormation::WaitCondition', 'OS::Heat::SwiftSignal'];

const HANDLES = [
  'OS::Heat::WaitConditionHandle',
  'OS::Heat::UpdateWaitConditionHandle',
  'AWS::CloudFormation::WaitConditionHandle',
  'OS::Heat::SwiftSignalHandle',
];

/** The names of a waiting type's properties, which CloudFormation capitalises. */
export function waitProperties(type: string | undefined): { handle: string; timeout: string } | undefined {
  if (type === undefined || !WAITERS.includes(type)) return undefined;
  return type.startsWith('AWS::')
    ? { handle: 'Handle', timeout: 'Timeout' }
    : { handle: 'handle', timeout: 'timeout' };
}

export function isHandle(type: string | undefined): boolean {
  return type !== undefined && HANDLES.includes(type);
}

/** What a handle takes as a signal. */
export interface SignalForm {
  /** The only keys that it takes, the status first. Undefined if it takes any. */
  readonly keys: readonly string[] | undefined;
  readonly needsAllKeys: boolean;
  /** Whether its `get_resource` is the URL to call. */
  readonly isIdUrl: boolean;
  /** The attributes that it leaves null, although a script would need them. */
  readonly emptyAttributes: readonly string[];
}

export function signalFormOf(
  type: string | undefined,
  { signal_transport: transport }: ValueMap,
): SignalForm {
  if (type === 'OS::Heat::SwiftSignalHandle')
    return { keys: undefined, needsAllKeys: false, isIdUrl: true, emptyAttributes: [] };
  if (type !== 'OS::Heat::WaitConditionHandle')
    return {
      keys: ['Status', 'Reason', 'Data', 'UniqueId'],
      needsAllKeys: true,
      isIdUrl: true,
      emptyAttributes: [],
    };
  const hasNoToken = typeof transport === 'string' && transport !== 'TOKEN_SIGNAL';
  return {
    keys: ['status', 'reason', 'data', 'id'],
    needsAllKeys: false,
    isIdUrl: transport !== 'TOKEN_SIGNAL',
    emptyAttributes: hasNoToken ? ['curl_cli', 'endpoint', 'token'] : [],
  };
}
