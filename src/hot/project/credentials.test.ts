// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a shell's variables.
import { describe, expect, test } from 'vitest';
import { PLAIN_FORM } from '../files';
import { credentialsIn } from './credentials';

const kindOf = (path, text, context) => credentialsIn({ path, text, form: PLAIN_FORM }, context);
const pem = (label, body = 'bm90IGEgcmVhbCBrZXk=') =>
  `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`;
const clouds = (line) => `clouds:\n  lab:\n    auth:\n      ${line}\n      username: demo\n`;

describe('left out', () => {
  test.each([
    ['clouds.yaml', `# Ours\n${clouds('password: hunter2')}`],
    ['clouds.yaml', clouds('password: "p#ss, word"  # rotate')],
    ['clouds.yaml', clouds('password: >-\n        hunter2')],
    ['clouds.yaml', clouds('password:\n        hunter2')],
    ['clouds.yaml', clouds('# password: hunter2')],
    ['clouds.yaml.bak', clouds('application_credential_secret: abc')],
    ['secure.yaml', 'clouds: {lab: {auth: {password: abc}}}'],
    ['own.json', '\n\n  {"clouds": {"lab": {"token": "abc"}}}'],
    ['keystonerc_admin', "unset OS_TOKEN\n  export OS_PASSWORD='secret'\n"],
    ['admin.sh', '#!/bin/sh\nexport OS_USERNAME=admin OS_PASSWORD=pa$$w0rd\n'],
    ['openrc', 'export OS_PASSWORD=${OS_PASSWORD:-hunter2}\n'],
    ['openrc', "export OS_PASSWORD='$2b!x9'\n"],
    ['openrc.csh', 'setenv OS_PASSWORD hunter2\n'],
    ['openrc.fish', 'set -gx OS_APPLICATION_CREDENTIAL_SECRET hunter2\n'],
    ['openrc.ps1', '$env:OS_PASSWORD = "hunter2"\n'],
    ['ci.yml', 'variables:\n  OS_PASSWORD: hunter2\n'],
    ['deploy.sh', 'openstack --os-password hunter2 stack list\n'],
    ['cloud.conf', '[Global]\nauth-url=https://keystone.test\npassword = hunter2\n'],
  ])('OpenStack credentials: %s with %j', (path, text) => {
    expect(kindOf(path, text)).toBe('OpenStack credentials');
  });

  test.each([
    ['id_rsa', pem('OPENSSH PRIVATE KEY')],
    ['keys/id_ed25519', 'bm90IGEgcmVhbCBrZXk=\n'],
    ['notes.txt', `Our key:\n${pem('EC PRIVATE KEY')}`],
    ['both.pem', pem('CERTIFICATE') + pem('PRIVATE KEY')],
    ['old.pem', pem('RSA PRIVATE KEY', 'Proc-Type: 4,ENCRYPTED\n\nbm90')],
    ['me.asc', pem('PGP PRIVATE KEY BLOCK', '\nbm90')],
    ['account.json', JSON.stringify({ private_key: pem('PRIVATE KEY') })],
    ['me.ppk', 'PuTTY-User-Key-File-3: ssh-rsa\n'],
  ])('a private key: %s', (path, text) => {
    expect(kindOf(path, text)).toBe('a private key');
  });

  test.each([
    ['.env', 'DEBUG=1\nDB_PASSWORD=hunter2\n'],
    ['app/.env.production', 'export STRIPE_KEY="abc"\n'],
    ['prod.env', 'DATABASE_URL=postgres://app:hunter2@db/app\n'],
    ['.env', 'PAYMENTS=pk_Zx81kLmQ02nBv7TtYw55aaQr\n'],
    ['.aws/credentials', '[default]\naws_secret_access_key = abc\n'],
    ['.git-credentials', 'https://me:abc@git.test\n'],
    ['.netrc', 'machine git.test login me password abc\n'],
    ['.pgpass', 'db:5432:*:app:abc\n'],
    ['.npmrc', '//registry.test/:_authToken=abc\n'],
    ['passwords.yml', 'database_password: abc\n'],
    ['terraform.tfvars', 'password = "abc"\n'],
    ['config', 'apiVersion: v1\nkind: Config\nusers:\n- user:\n    token: abc\n'],
    ['.vault_pass', 'abc\n'],
  ])('a password or token: %s with %j', (path, text) => {
    expect(kindOf(path, text)).toBe('a password or token');
  });

  test('a binary key, by its name or its first bytes, but not a certificate', () => {
    const binary = (path, ...bytes) =>
      credentialsIn({ path, text: Buffer.from(bytes).toString('base64'), form: { encoding: 'binary' } });
    expect(binary('site.p12', 0)).toBe('a private key');
    expect(binary('a.der', 0x30, 0x82, 4, 0xa3, 2, 1, 0, 2)).toBe('a private key');
    expect(binary('b.der', 0x30, 0x82, 4, 0xa3, 0x30, 0x82, 3, 2)).toBeUndefined();
  });

  test.each([
    '$ecret',
    '$ECRET9',
    '$Password1',
    '$monkey',
    '%Tr0ub4dor%',
    '@dmin@',
    '__s3cr3t__',
    '<hunter2>',
    '[abc]',
  ])('the password %j, whose marks surround no name of a secret', (value) => {
    expect(kindOf('openrc', `export OS_PASSWORD='${value}'\n`)).toBe('OpenStack credentials');
    expect(kindOf('clouds.yaml', clouds(`password: "${value}"`))).toBe('OpenStack credentials');
    expect(kindOf('.my.cnf', `[client]\npassword = ${value}\n`)).toBe('a password or token');
    expect(kindOf('.pgpass', `db:5432:*:app:${value}\n`)).toBe('a password or token');
  });

  test('a value that looks like a placeholder, if it is known to be in use', () => {
    expect(kindOf('login.sh', "OS_PASSWORD='$password'\n", { secrets: ['$password'] })).toBe(
      'OpenStack credentials',
    );
  });
});

describe('let in', () => {
  test.each([
    '%password%',
    '$PASSWORD',
    '"${PASSWORD}"',
    '${PASSWORD:?not set}',
    "'$password$'",
    '"$(pass show lab)"',
    '"{{ os_password }}"',
    '{{ os_password }}',
    '<your password>',
    '__PASSWORD__',
    '@PASSWORD@',
    "'$DB_ROOT'",
    "'$dbPass'",
    '<changeme>',
    'PLACEHOLDER',
    'ADMIN_PASS',
    'CHANGE_ME',
    'your-password-here',
    'xxxxxx',
    '"******"',
    '""',
    '',
  ])('the placeholder %j', (value) => {
    expect(kindOf('openrc', `export OS_PASSWORD=${value}\nexport OS_USERNAME=demo\n`)).toBeUndefined();
    expect(kindOf('clouds.yaml', clouds(`password: ${value}`))).toBeUndefined();
    expect(kindOf('clouds.yaml', `clouds: {lab: {auth: {password: ${value}}}}`)).toBeUndefined();
    expect(kindOf('.env', `DB_PASSWORD=${value}\nDB_USER=app\n`)).toBeUndefined();
  });

  test.each([
    ['clouds.yaml', 'clouds:\n  lab:\n    auth_type: password\n    # Add your password: it is not here.\n'],
    ['demo-openrc.sh', 'echo "Enter your Password: "\nread -sr INPUT\nexport OS_PASSWORD=$INPUT\n'],
    ['.env', 'DEBUG=1\nSSH_KEY=~/.ssh/id_rsa\nPASSWORD_LENGTH=12\n'],
    ['id_rsa.pub', 'ssh-rsa AAAAB3NzaC1yc2E me@host\n'],
    ['id_rsa', '$private_key\n'],
    ['site.pem', pem('CERTIFICATE')],
    ['install.sh', `cat > key <<EOF\n${pem('RSA PRIVATE KEY', '$KEY')}EOF\n`],
    ['stack.yaml', 'heat_template_version: rocky\ndescription: export OS_PASSWORD=hunter2\n'],
    ['secrets.env', 'parameters:\n  db_password: hunter2\n'],
  ])('%s with %j', (path, text) => {
    expect(kindOf(path, text)).toBeUndefined();
  });

  test('a plain word that a template replaces in that very file', () => {
    const template = `heat_template_version: rocky
outputs:
  script:
    value:
      str_replace: {template: {get_file: lib/boot.sh}, params: {admin_pw: {get_param: password}}}
`;
    const context = { files: new Map([['stack.yaml', template]]) };
    expect(kindOf('lib/boot.sh', 'OS_PASSWORD=admin_pw\n', context)).toBeUndefined();
    expect(kindOf('lib/boot.sh', 'OS_PASSWORD=hunter2\n', context)).toBe('OpenStack credentials');
    const marked = { files: new Map([['stack.yaml', template.replace('admin_pw', '$admin')]]) };
    expect(kindOf('lib/boot.sh', "OS_PASSWORD='$admin'\n", marked)).toBeUndefined();
    expect(kindOf('openrc', 'OS_PASSWORD=admin_pw\n', context)).toBe('OpenStack credentials');
  });
});

test('a huge line of near misses is looked through in linear time', () => {
  for (const piece of ['token', 'password:', 'password: a ', '://a:', ' ', 'A=a', 'OS_', 'OS_TOKEN={{', '$('])
    expect(kindOf('big.txt', `clouds:\n${piece.repeat(100_000)}`)).not.toBe('a private key');
});
