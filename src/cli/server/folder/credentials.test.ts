import { expect, test } from 'vitest';
import { holdsCredentials } from './credentials';

test.each([
  ['clouds.yaml', '# Ours\nclouds:\n  lab:\n    auth:\n      password: x\n', true],
  ['own.json', '{\n  "clouds": {"lab": {"auth": {"application_credential_secret": "x"}}}}', true],
  ['own.json', '\n\n  {"clouds": {"lab": {"token": "x"}}}', true],
  ['clouds.yaml', 'clouds:\n  lab:\n    region_name: north\n', false],
  ['secure.yaml', 'heat_template_version: rocky\nparameters:\n  clouds: {}\n  password: {}\n', false],
  ['keystonerc_admin', "unset OS_TOKEN\n  export OS_PASSWORD='x'\n", true],
  ['demo-openrc.sh', 'read -s ANSWER\nexport OS_PASSWORD="$ANSWER"\n', false],
  ['boot.sh', 'export OS_PASSWORD=PLACEHOLDER\n', false],
  ['login.sh', 'OS_PASSWORD="in-use"\n', true],
])('%s with %j: %s', (path, text, holds) => {
  expect(holdsCredentials(path, text, { OS_PASSWORD: 'in-use' })).toBe(holds);
});
