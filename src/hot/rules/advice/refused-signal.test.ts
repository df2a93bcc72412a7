import { expect, test } from 'vitest';
import { finds, fixture } from '../../../testing/rules';
import { launchFor } from '../../analyse';
import { lint } from '../../lint';

const NATIVE = ['{type: OS::Heat::WaitConditionHandle}', '{get_attr: [handle, curl_cli]}'];
const AWS = ['{type: AWS::CloudFormation::WaitConditionHandle}', '{get_resource: handle}'];
const SWIFT = ['{type: OS::Heat::SwiftSignalHandle}', NATIVE[1]];
const WITHOUT_TOKEN = [
  '{type: OS::Heat::WaitConditionHandle, properties: {signal_transport: CFN_SIGNAL}}',
  NATIVE[1],
];

const script = (value, command) => `
  script:
    type: OS::Heat::SoftwareConfig
    properties:
      config:
        str_replace:
          params: {HANDLE: ${value}}
          template: |
            curl -d '{"other": 1}' elsewhere
            ${command}
            curl -d '{"other": 1}' elsewhere`;
const stack = ([handle, value], command) => `resources:\n  handle: ${handle}${script(value, command)}`;

test.each([
  [NATIVE, `HANDLE ‸--data-binary '{"Status": "SUCCESS"}'`, 'refuses the key Status'],
  [NATIVE, `HANDLE ‸-d "{\\"status\\": \\"$s\\", \\"note\\": \\"$(date)\\"}"`, 'refuses a key'],
  [NATIVE, `HANDLE ‸--data-binary '{"status": "success"}'`, 'SUCCESS or FAILURE'],
  [NATIVE, 'HANDLE ‸--data-binary "{"status": "SUCCESS"}"', 'takes JSON'],
  [SWIFT, `HANDLE ‸--data-binary '{"status": "OK"}'`, 'SUCCESS or FAILURE'],
  [AWS, `‸curl -X PUT -d '{"status": "SUCCESS"}' "HANDLE"`, 'refuses the key status'],
  [AWS, `‸curl -X PUT -d '{"Status": "SUCCESS", "Data": 1}' "HANDLE"`, 'without Reason and UniqueId'],
  [[NATIVE[0], '{get_attr: [handle, endpoint]}'], '‸cfn-signal -e 0 HANDLE', 'cfn-signal'],
  [[NATIVE[0], `‸${AWS[1]}`], 'curl -X POST HANDLE', 'not a URL'],
])('%j refuses %s', (handle, command, words) => {
  expect(finds('refused-signal', stack(handle, command))[0].message).toContain(words);
});

test.each([
  [NATIVE, 'HANDLE'],
  [NATIVE, `HANDLE --data-binary '{"status": "FAILURE", "reason": "a", "data": {"A": 1}, "id": 2}'`],
  [NATIVE, `HANDLE --data-binary '{"status": "'$status'", "data": '$json'}'`],
  [NATIVE, 'HANDLE --data-binary @signal.json'],
  [NATIVE, 'HANDLE --data-binary "$body"'],
  [SWIFT, `HANDLE --data-binary '{"anything": 1}'`],
  [AWS, `curl -d '{"Status": "SUCCESS", "Reason": "", "Data": "", "UniqueId": "1"}' HANDLE`],
  [AWS, 'cfn-signal -e 0 HANDLE'],
])('%j takes %s', (handle, command) => {
  finds('refused-signal', stack(handle, command));
});

test('a handle without a token has no curl_cli', () => {
  const [handle, value] = WITHOUT_TOKEN;
  finds('refused-signal', stack([handle, `‸${value}`], 'HANDLE'));
});

test('follows a handle into a nested template', () => {
  const child = fixture(
    `parameters: {notify: {type: string}}\nresources:${script('{get_param: notify}', `HANDLE -d '{"Id": 1}'`)}`,
  );
  const root = fixture(
    `resources:\n  handle: ${NATIVE[0]}\n  node: {type: node.yaml, properties: {notify: ${NATIVE[1]}}}`,
  );
  expect(lint(root.text, launchFor({ files: { 'node.yaml': child.text } }))).toMatchObject([
    {
      message: expect.stringContaining('handle refuses the key Id'),
      origin: { file: 'node.yaml', line: 12 },
    },
  ]);
});
