import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';
import { SHOP } from './support/templates';

test(
  'a resource is edited in its form',
  stepsOnCopies(SHOP, {
    'writes each field as one undo step, and nothing for what is unchanged or refused': async ({
      designer,
      inspector,
    }) => {
      await inspector.show('web');
      await expect(inspector.source('flavor')).toHaveText('$flavor= m1.small');
      await expect(inspector.section('Waits for')).toContainText(
        'web_port networks[0].portshop_subnet added by Heat',
      );
      await inspector.type('image', 'debian-12');
      await inspector.type('image', 'mistake', 'Escape');
      await expect(inspector.field('image')).toHaveValue('debian-12');
      await expect(designer.button('Undo')).toBeDisabled();
      await inspector.type('image', '12.10', 'Tab');
      await inspector.addProperty('user_data_format');
      await expect(inspector.field('user_data_format')).toBeFocused();
      await expect(
        inspector.panel.getByRole('img', { name: 'Changing it replaces the resource' }),
      ).toHaveCount(1);
      await inspector.field('user_data_format').selectOption('RAW');

      await inspector.show('disk');
      await inspector.type('size', '0');
      await expect(inspector.panel.getByRole('alert')).toHaveText('It must be at least 1.');
      await expect(inspector.field('size')).toHaveValue('0');
      await inspector.type('size', '50');
      expect(await designer.exported()).toBe(
        SHOP.replace('debian-12', "'12.10'")
          .replace('web_port}\n', 'web_port}\n      user_data_format: RAW\n')
          .replace('size: 20', 'size: 50'),
      );

      await inspector.field('size').focus();
      await designer.press('ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Z');
      expect(await designer.exported()).toBe(SHOP);
    },

    'keeps what was typed with its own resource when the selection changes': async ({
      designer,
      inspector,
    }) => {
      await inspector.show('web');
      await inspector.field('image').fill('alma-9');
      await designer.card('disk').click();
      await inspector.field('size').fill('large');
      await designer.card('web').click();
      await expect(designer.notice).toContainText('disk.size was not changed. It must be a whole number.');
      await designer.card('disk').click();
      await expect(inspector.field('size')).toHaveValue('large');
      expect(await designer.exported()).toBe(SHOP.replace('debian-12', 'alma-9'));
    },

    'takes values from parameters, resources and attributes, and makes new ones': async ({
      designer,
      inspector,
      page,
    }) => {
      await inspector.show('web');
      await inspector.choose('image', 'Turn into a parameter');
      await inspector.choose('flavor', 'Type a value');
      await designer.press('Escape');
      await expect(inspector.source('flavor')).toContainText('$flavor');
      await inspector.choose('flavor', 'Type a value');
      await page.keyboard.type('m1.large\n');
      await inspector.pick(inspector.button('Add an item to networks'), 'network');
      await inspector.source('networks[1].network').click();
      await expect(page.getByRole('group', { name: 'Resources' }).getByRole('option')).toHaveText([
        'shop_netNetwork',
      ]);
      await inspector.option('shop_net').click();
      await inspector.addProperty('name');
      await inspector.choose('name', 'shop_net.name');
      await inspector.waitFor('disk');
      await inspector.expose('networks');
      await expect(inspector.section('Outputs')).toContainText('web_networks');

      expect(await designer.exported()).toBe(
        `${SHOP.replace('# cheap\n', '# cheap\n  image: {type: string, default: debian-12}\n')
          .replace('Server\n', 'Server\n    depends_on: disk\n')
          .replace('image: debian-12', 'image: {get_param: image}')
          .replace('{get_param: flavor}', 'm1.large')
          .replace(
            'web_port}\n',
            'web_port}\n      - network: {get_resource: shop_net}\n      name: {get_attr: [shop_net, name]}\n',
          )}outputs:
  web_networks:
    description: The networks of web
    value: {get_attr: [web, networks]}
`,
      );
    },

    'works from the keyboard alone, and writes a script as a block': async ({
      designer,
      inspector,
      page,
    }) => {
      const { keyboard } = page;
      await designer.find('web');
      await expect(page.locator('.react-flow__node:focus')).toContainText('web');
      await designer.press('e');
      await expect(inspector.panel).toBeFocused();
      const tabTo = async (target) => {
        for (
          let stops = 0;
          stops < 30 && !(await target.evaluate((element) => element.matches(':focus')));
          stops++
        )
          await keyboard.press('Tab');
        await expect(target).toBeFocused();
      };
      await tabTo(inspector.button('Add a property'));
      await designer.press('Backspace', 'Enter');
      await keyboard.type('user_data\n');
      await expect(inspector.field('user_data')).toBeFocused();
      await keyboard.type('#!/bin/sh\nif true; then\n  date\nuptime');
      await tabTo(inspector.button('Enlarge user_data'));
      await designer.press('Enter', 'ControlOrMeta+End');
      await keyboard.type('; fi');
      await designer.press('Tab', 'Enter');
      await expect(inspector.button('Enlarge user_data')).toBeFocused();

      await tabTo(inspector.button('Add a setting'));
      await designer.press('Enter');
      await keyboard.type('metadata\n');
      await expect(inspector.button('Add a key to metadata')).toBeFocused();
      await keyboard.type('\nowner\nno\n');
      await designer.press('Escape', 'Escape');
      await expect(inspector.panel).toHaveCount(0);
      expect(await designer.exported()).toBe(
        SHOP.replace(
          'web_port}\n',
          `web_port}
      user_data: |
        #!/bin/sh
        if true; then
          date
          uptime; fi
    metadata:
      owner: 'no'
`,
        ),
      );
    },

    'shows problems, and waits while the text is broken': async ({ designer, inspector, page }) => {
      await inspector.show('web');
      await inspector.choose('flavor', 'Edit as YAML');
      await inspector.type('flavor', '{get_param: flavour}', 'ControlOrMeta+Enter');
      await expect(inspector.panel.getByRole('list', { name: 'Problems of web' })).toContainText('flavour');

      await designer.cursorAfter('image: debian-12');
      await page.keyboard.type(': x');
      await expect(inspector.panel.getByRole('status')).toContainText('cannot be read at line 10');
      await expect(inspector.field('image')).toBeDisabled();
      await designer.press('Backspace', 'Backspace', 'Backspace');
      await expect(inspector.field('image')).toBeEnabled();
    },

    'moves and removes a wire, and duplicates several resources': async ({ designer, inspector, page }) => {
      await designer.clickWire('web is attached to web_port');
      await expect(inspector.section('Caused by')).toContainText('web.networks[0].port');
      await inspector.button('Move the end').click();
      await expect(page.getByRole('dialog')).toContainText('shop_net');
      await designer.press('Escape');
      await inspector.button('Remove the wire').click();
      expect(await designer.exported()).toBe(SHOP.replace(/ {6}networks:\n.*\n/, ''));

      await inspector.show('disk');
      await designer.card('web').click({ modifiers: ['Shift'] });
      await expect(inspector.panel).toContainText('2 resources');
      await inspector.button('Duplicate').click();
      await expect(designer.resources).toHaveCount(7);
      await inspector.button('Delete').click();
      await expect(designer.resources).toHaveCount(5);
    },
  }),
);
