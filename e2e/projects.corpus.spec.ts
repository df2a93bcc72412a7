import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readShared, SHARED } from '../src/testing/corpus';
import { filesIn } from '../src/testing/project';
import { expect, test } from './support/files';

test('Magnum opens as a folder, and leaves as a zip in which only an edit to a member differs', async ({
  designer,
  files,
  inspector,
  page,
}) => {
  const folder = join(SHARED, 'corpus/magnum-pike');
  const templates = 'magnum/drivers/k8s_fedora_atomic_v1/templates';
  const [root, ...environments] = readShared('corpus/templates.list')
    .split('\n')
    .find((line) => line.startsWith(`magnum-pike/${templates}/kubecluster.yaml`))
    .replaceAll('magnum-pike/', '')
    .split(' -e ');

  await files.openFolder(folder);
  await page.getByRole('radio', { name: /k8s_fedora_ironic_v1/ }).check();
  await page.getByRole('radio', { name: /k8s_fedora_atomic_v1/ }).check();
  await designer.button('Keep this one').click();
  await designer.showResources();
  await expect(designer.card('api_address_lb_switch')).toContainText('Magnum::ApiGatewaySwitcher');
  await files.applyEnvironments(environments);
  await expect(files.row('with_etcd_volume.yaml, environment 5')).toBeAttached();
  await expect(files.row('configure-docker-storage.sh, missing')).toBeAttached();
  await designer.showAll();

  await designer.card('kube_minions').getByText('kube_minions', { exact: true }).first().dblclick();
  await expect(files.tabs.last()).toContainText('kubeminion.yaml');
  await designer.settled();
  await inspector.show('disable_selinux');
  await expect(inspector.panel).toContainText('disable-selinux.sh was not found');
  await expect(inspector.button('Create it')).toBeVisible();
  await inspector.type('group', 'script');

  const original = (path) => readFileSync(join(folder, path));
  const member = `${templates}/kubeminion.yaml`;
  const edited = original(member)
    .toString()
    .replace(/(?<=disable_selinux:\n.*\n.*\n +group: )ungrouped/, 'script');
  expect(edited).not.toBe(original(member).toString());
  const { files: exported, sidecar } = await files.exportedZip();
  expect(sidecar).toMatchObject({ root, environments });
  expect(exported).toEqual({
    ...Object.fromEntries([...filesIn(folder).keys()].map((path) => [path, original(path)])),
    [member]: Buffer.from(edited),
  });
});
