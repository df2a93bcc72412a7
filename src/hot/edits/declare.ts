import { CONDITIONS_SINCE } from '../catalog';
import { EditRefused, SECTION_NOUNS, type Section } from '../model';
import type { Data } from '../syntax';
import type { Intent } from './intent';
import { expectFreeName } from './rename';

const BLANKS: Readonly<Record<Exclude<Section, 'resources'>, Data>> = {
  parameters: { type: 'string' },
  conditions: true,
  outputs: { value: '' },
};

/** Adds a parameter, condition or output, ready to be filled in. */
export function declare(section: keyof typeof BLANKS, name: string): Intent {
  return (draft) => {
    if (section === 'conditions' && draft.template.version.date < CONDITIONS_SINCE) {
      throw new EditRefused(
        `Conditions need heat_template_version ${CONDITIONS_SINCE} or later.`,
        ['heat_template_version'],
        CONDITIONS_SINCE,
      );
    }
    expectFreeName(draft, section, name);
    draft.set([section, name], BLANKS[section]);
    return `Adds ${SECTION_NOUNS[section]} ${name}`;
  };
}
