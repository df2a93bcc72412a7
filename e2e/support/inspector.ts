import { test as base, expect } from './designer';

export { expect };

/** The page object for the inspector. Fields are found by their names in the form, such as `networks[0].port`. */
export class Inspector {
  designer;
  page;

  constructor(designer) {
    this.designer = designer;
    this.page = designer.page;
  }

  get panel() {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }

  get title() {
    return this.panel.getByRole('heading', { level: 2 });
  }

  field(name) {
    return this.panel.getByLabel(name, { exact: true });
  }

  button(name) {
    return this.panel.getByRole('button', { name, exact: typeof name === 'string' });
  }

  section(name) {
    return this.panel.getByRole('region', { name, exact: true });
  }

  /** The button that opens a field's menu, and that shows the parameter or resource which the field names. */
  source(name) {
    return this.button(new RegExp(`^(Source of|Options for) ${name.replace(/[[\].]/g, '\\$&')}(:|$)`));
  }

  /** An entry of the list that is open, by its first line. */
  option(label) {
    return this.page
      .getByRole('option')
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .first();
  }

  async show(resource) {
    await this.designer.showAll();
    await this.designer.card(resource).getByText(resource, { exact: true }).first().click();
    await expect(this.title).toHaveText(resource);
  }

  async showTemplate() {
    await this.designer.canvas.focus();
    await this.designer.press('Escape', 'Escape', 'p');
    await expect(this.title).toHaveText('Template');
  }

  async type(name, text, key = 'Enter') {
    await this.field(name).fill(text);
    await this.designer.press(key);
  }

  /** Opens a list, and picks from it by searching. */
  async pick(button, label) {
    await button.click();
    await this.page.getByRole('dialog').getByRole('combobox').fill(label);
    await this.option(label).click();
    await this.designer.settled();
  }

  /** Picks from a field's menu: a parameter, a resource, an attribute such as `web.networks`, or an action. */
  async choose(name, label) {
    await this.pick(this.source(name), label);
  }

  /** Adds a row for a property. The property reaches the template only when it gets a value. */
  async addProperty(name) {
    await this.pick(this.button('Add a property'), name);
  }

  async expose(attribute) {
    await this.pick(this.button('Expose as an output'), attribute);
  }

  async waitFor(resource) {
    await this.pick(this.button('Wait for a resource'), resource);
  }

  /** Adds a parameter, condition or output, and leaves its form open. */
  async declare(noun, name) {
    await this.showTemplate();
    await this.button(new RegExp(`^Add an? ${noun}$`)).click();
    await this.type(`Name of the ${noun}`, name);
    await expect(this.title).toHaveText(name);
  }
}

export const test = base.extend({
  inspector: async ({ designer }, use) => use(new Inspector(designer)),
});
