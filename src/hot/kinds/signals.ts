/** Resources that wait for a signal, and the handles through which it comes. */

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
