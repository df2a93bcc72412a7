import { readShared } from '../src/testing/corpus';
import { expect, test } from './support/designer';
import { openForm, showUserData } from './support/what-if';

async function pasteSample(designer, name, resourceCount) {
  await designer.pasteOnCanvas(readShared(`samples/${name}.txt`));
  await expect(designer.resources).toHaveCount(resourceCount);
  for (const card of await designer.resources.all()) await expect(card).toBeInViewport();
}

test('one sample after another is pasted on the canvas', async ({ designer, page }) => {
  await test.step('two groups, of 3 and of 0', async () => {
    await pasteSample(designer, 'baremetal-groups', 2);
    expect((await designer.resources.locator('.node-count').allTextContents()).sort()).toEqual(['×0', '×3']);
    await expect(designer.notice).toHaveCount(0);
    expect(await designer.exported()).toBe(readShared('samples/baremetal-groups.txt'));
  });

  await test.step('a Kubernetes node under a title line', async () => {
    await pasteSample(designer, 'kubernetes-node', 6);
    expect(await designer.wireNames()).toEqual([
      'floatingip_association is attached to $floating_ips[$index]',
      'floatingip_association is attached to port',
      'instance is attached to port',
      'instance refers to user_data',
      'port is attached to $internal_net',
      'user_data refers to user_data_base',
      'user_data refers to user_data_proxy',
    ]);
    await expect(designer.notice).toContainText('Removed the title line “node.yaml”.');

    await designer.button('Undo clean-up').click();
    expect(await designer.exported()).toBe(readShared('samples/kubernetes-node.txt'));
  });

  await test.step('a group of unknown size on three stand-in networks', async () => {
    await pasteSample(designer, 'coreos-group-heatit', 1);
    await expect(designer.resources.locator('.node-count')).toHaveText('×?');
    await expect(page.locator('[data-nature="stand-in"][data-shape="bar"]')).toHaveCount(3);
    await expect(page.locator('.wire[data-kind="attachment"]')).toHaveCount(3);
  });

  await test.step('a flattened diff is a read-only outline', async () => {
    await pasteSample(designer, 'scaled-compute-flattened-diff', 17);
    await expect(page.getByText('This is only an outline, and cannot be edited')).toBeVisible();
    await expect(page.getByText('has lost its line breaks and indentation').first()).toBeVisible();
    expect(await designer.wireNames()).toEqual(
      expect.arrayContaining([
        'NovaCompute0 refers to NovaCompute0Key',
        'NovaCompute3CompletionCondition refers to NovaCompute3CompletionHandle',
        'NovaCompute4Config refers to NovaCompute0',
      ]),
    );

    await designer.card('NovaCompute0').click();
    await designer.press('Delete');
    await expect(designer.notice).toContainText('lost its line breaks');
    await designer.reload();
    await expect(designer.resources).toHaveCount(17);
    expect(await designer.exported()).toBe(readShared('samples/scaled-compute-flattened-diff.txt'));
  });
});

test('two deployment groups behind a gutter, pasted over the editor’s text', async ({ designer, page }) => {
  const starter = await designer.exported();
  await designer.line('heat_template_version').click();
  await page.keyboard.press('ControlOrMeta+A');
  await designer.paste(readShared('samples/software-deployments-gutter.txt'));
  await expect(designer.resources).toHaveCount(6);
  expect(await designer.wireNames()).toEqual([
    'my_software_create_deploy refers to my_software_create_config',
    'my_software_create_deploy refers to server1',
    'my_software_create_deploy refers to server2',
    'my_software_start_deploy depends on my_software_create_deploy',
    'my_software_start_deploy refers to my_software_start_config',
    'my_software_start_deploy refers to server1',
    'my_software_start_deploy refers to server2',
  ]);
  await expect(designer.notice).toContainText(/line numbers.*title line.*non-breaking spaces/);
  await expect(designer.line('heat_template_version')).toHaveText('heat_template_version: 2013-05-23');

  await designer.press('ControlOrMeta+Z');
  await expect(designer.resources).toHaveCount(10);
  expect(await designer.exported()).toBe(starter);
});

test('the Kubernetes sample’s user data follows its conditions', async ({ designer, page }) => {
  await designer.pasteOnCanvas(readShared('samples/kubernetes-node.txt'));
  const preview = await showUserData(designer, 'instance');
  const parts = preview.locator('pre');
  await expect(parts).toHaveText([/manage_etc_hosts: localhost.*‹\$install_script›/s, '#cloud-config\n{}\n']);

  const form = await openForm(designer);
  await form.getByLabel('Proxy Host').fill('cache.example');
  await form.getByLabel('Additional Config').fill('#!/bin/sh\ndate');
  await expect(parts).toHaveText([
    /socat/,
    '#cloud-config\napt_proxy: http://cache.example:0\n',
    '#!/bin/sh\ndate',
  ]);

  await preview.getByRole('link', { name: 'cache.example' }).click();
  await expect(designer.line('$ip: { get_param: proxy_host }')).toBeVisible();
  await expect(page.locator('.react-flow__node.selected')).toContainText('user_data_proxy');
});
