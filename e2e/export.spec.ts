import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support/designer';

const SHOP = `heat_template_version: 2018-08-31
parameters:
  flavor: {type: string, default: m1.small}
  image: {type: string}
  password: {type: string, hidden: true, default: changeme}
resources:
  net: {type: OS::Neutron::Net}
  '<b>web</b>':
    type: OS::Nova::Server
    properties:
      flavor: {get_param: flavor}
      image: {get_param: image}
      admin_pass: {get_param: password}
      networks: [{network: {get_resource: net}}]
`.replaceAll('\n', '\r\n');

async function openAndTry(designer) {
  await designer.open(SHOP, 'shop.yaml');
  await designer.drag(designer.card('<b>web</b>').locator('.node-name'), await designer.spot(0.8, 0.8));
  await designer.page.getByRole('button', { name: 'Parameters' }).first().click();
  await designer.page.getByLabel('password', { exact: true }).fill('s3cret');
  await designer.page.getByLabel('flavor', { exact: true }).fill("it's big");
  await expect(designer.card('<b>web</b>')).toContainText("it's big");
}

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test('the work leaves as a command, a diagram and a zip', async ({ designer, page }) => {
  await openAndTry(designer);
  const exported = (item) => designer.downloaded(() => designer.exportAs(item));

  await designer.exportAs('openstack stack create');
  await page.getByLabel('Stack name').fill('my shop');
  await designer.button('Copy command').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await copied(page)).toBe(
    "openstack stack create -t shop.yaml --parameter 'flavor=it'\\''s big' --parameter 'image=<image>' --parameter 'password=<password>' my-shop",
  );

  const svg = String(await exported('Export SVG'));
  const drawn = await page.evaluate((text) => {
    const image = new DOMParser().parseFromString(text, 'image/svg+xml');
    const words = Array.from(image.querySelectorAll('text'), ({ textContent }) => textContent);
    return { words, width: Number(image.documentElement.getAttribute('width')) };
  }, svg);
  expect(drawn.words).toEqual(expect.arrayContaining(['<b>web</b>', 'net']));
  const png = await exported('Export PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2 * drawn.width]);
  expect(String(await exported('Export Mermaid'))).toContain('"#60;b#62;web#60;/b#62;');

  const places = await designer.places();
  await designer.button('Topology').click();
  await expect(page.locator('.zone')).toBeVisible();
  expect(String(await exported('Export SVG'))).toContain('Topology view');
  expect(String(await exported('Export Mermaid'))).toContain('subgraph');

  const zip = await exported('Export zip');
  expect(Object.keys(unzipSync(zip))).toEqual(['.hotplate.json', 'shop.yaml']);
  expect(strFromU8(unzipSync(zip)['shop.yaml'])).toBe(SHOP);
  await designer.startEmpty();
  await designer.pickFile(zip, 'shop.zip');
  await expect(page.locator('.zone')).toBeVisible();
  await designer.button('Resources').click();
  await expect.poll(() => designer.places()).toEqual(places);
});

test('a share link opens as new work, on a visit or in an open page', async ({ designer, page, baseURL }) => {
  await openAndTry(designer);
  const places = await designer.places();
  await designer.exportAs('Share link');
  await expect(page.getByRole('dialog')).toContainText('Left out: password in shop.yaml');
  const withoutPassword = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.getByLabel('Include the values of hidden parameters').check();
  await designer.button('Copy link').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const link = await copied(page);

  await designer.startEmpty();
  await page.goto(link.slice(0, -9));
  await expect(designer.notice).toContainText('This share link is cut short');
  await expect(designer.resources).toHaveCount(0);
  await page.goto(link);
  await expect(designer.card('<b>web</b>')).toContainText('$flavor');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.goto('about:blank');
  await page.goto(link);
  await expect(designer.notice).toContainText('Opened “shop” from a share link');
  await designer.loaded();
  await expect(page).toHaveURL(baseURL);
  expect(await designer.places()).toEqual(places);
  expect(await designer.exported()).toBe(SHOP);

  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await expect(page.getByRole('menuitem', { name: /^shop/ })).toHaveCount(2);
  await expect(page.getByRole('menuitem', { name: /^Untitled/ })).toBeVisible();

  await page.goto('about:blank');
  await page.goto(withoutPassword);
  await designer.loaded();
  expect(await designer.exported()).toBe(SHOP.replace(/(?<=hidden: true, default: )\w+/, 'null'));
});
