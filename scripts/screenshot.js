// Takes the README's picture from the built site.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from './browsers.js';

const server = await preview();
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update'],
});
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator('.view-line').first().waitFor();
  await page.locator('[data-resource="web_port"]').click();
  await page.getByRole('button', { name: 'Fit', exact: true }).click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await server.close();
}
