import { expect, test } from './support/designer';

const TEMPLATE = `heat_template_version: 2021-04-16
resources:
  db:
    type: OS::Nova::Server
    properties:
      flavor: m1.large
      image: debian
      networks: [{network: lan}]
      user_data: |
        #cloud-config
        packages: [postgresql]
`;

test('an unsafe fix says what it would replace, and waits for an answer', async ({ designer, page }) => {
  await designer.open(TEMPLATE);
  await page.getByTitle('Problems', { exact: true }).click();
  const problems = page.getByRole('region', { name: 'Problems' });
  const fix = { name: 'Set user_data_format to RAW', exact: true };
  const question = page.getByRole('dialog', { name: fix.name });
  await expect(problems).toContainText('may change a running stack');

  await problems.getByRole('button', fix).click();
  await expect(question.getByRole('listitem', { name: 'db' })).toContainText('replaced');
  await question.getByRole('button', { name: 'Cancel' }).click();
  expect(await designer.exported()).toBe(TEMPLATE);

  await designer.card('db').click();
  await page.getByRole('list', { name: 'Problems of db' }).getByRole('button', fix).click();
  await question.getByRole('button', { name: 'Apply the fix' }).click();
  expect(await designer.exported()).toBe(`${TEMPLATE}      user_data_format: RAW\n`);
});
