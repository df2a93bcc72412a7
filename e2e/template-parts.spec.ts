import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';
import { SHOP } from './support/templates';

test(
  'the template’s own parts are edited in forms',
  stepsOnCopies(SHOP, {
    'adds a hidden parameter with a constraint and a group, and masks its default': async ({
      designer,
      inspector,
    }) => {
      await inspector.declare('parameter', 'secret');
      await inspector.field('hidden').getByRole('button', { name: 'true' }).click();
      await inspector.pick(inspector.button('Add an item to constraints'), 'length');
      await inspector.type('constraints[0].length.min', '8');
      await inspector.type('default', 'short');
      await expect(inspector.panel.getByRole('alert')).toHaveText('It must have a length of at least 8.');
      await inspector.type('default', 'long enough');
      await expect(inspector.field('default')).toHaveAttribute('type', 'password');
      await inspector.field('group').selectOption('New group…');
      await inspector.type('Name of the group', 'Access');
      await inspector.button('Back to the template').click();
      await expect(inspector.section('Parameters')).toContainText('flavor = m1.smallsecret = ••••••');

      expect(await designer.exported()).toBe(
        SHOP.replace(
          'parameters:',
          'parameter_groups:\n- label: Access\n  parameters:\n  - secret\nparameters:',
        ).replace(
          '# cheap\n',
          '# cheap\n  secret: {type: string, hidden: true, constraints: [{length: {min: 8}}], default: long enough}\n',
        ),
      );
    },

    'puts a resource under a new condition, and adds an output': async ({ designer, inspector }) => {
      await inspector.declare('condition', 'is_big');
      await inspector.field('true when').selectOption('flavor');
      await inspector.field('Test').selectOption('differs from');
      await expect(inspector.panel).toContainText('false with the present values');
      await inspector.show('disk');
      await inspector.pick(inspector.button('Add a setting'), 'condition');
      await inspector.field('condition').selectOption('is_big');
      await inspector.declare('output', 'address');
      await inspector.choose('value', 'web.networks');
      await inspector.type('description', 'Where it is');
      await expect(inspector.section('Reads')).toContainText('web value');

      expect(await designer.exported()).toBe(
        `${SHOP.replace('\nresources:', 'conditions:\n  is_big:\n    not:\n      equals:\n      - {get_param: flavor}\n      - m1.small\n\nresources:').replace('Volume\n', 'Volume\n    condition: is_big\n')}outputs:
  address:
    value: {get_attr: [web, networks]}
    description: Where it is
`,
      );
    },

    'sets the description and version, and renames and deletes a parameter': async ({
      designer,
      inspector,
      page,
    }) => {
      await inspector.showTemplate();
      await inspector.type('description', 'The shop');
      await inspector.field('version').selectOption('2015-04-30');
      await inspector.button('Add a condition').click();
      await inspector.type('Name of the condition', 'never');
      await expect(inspector.panel.getByRole('alert')).toContainText(
        'Conditions need heat_template_version 2016-10-14',
      );
      await designer.press('Escape');

      await inspector.button(/^flavor/).click();
      await inspector.button('Rename').click();
      await page.keyboard.type('size\n');
      await expect(inspector.title).toHaveText('size');
      await inspector.declare('parameter', 'spare');
      await inspector.button('Delete').click();
      await expect(inspector.title).toHaveText('Template');
      expect(await designer.exported()).toBe(
        SHOP.replace('2018-08-31\n', '2015-04-30\ndescription: The shop\n')
          .replace('flavor: {type', 'size: {type')
          .replace('get_param: flavor', 'get_param: size'),
      );
    },
  }),
);
