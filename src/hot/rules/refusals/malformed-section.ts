import { describeShape, isTruthy } from '../../evaluate';
import { hasPlaceholder, SECTION_NOUNS } from '../../model';
import { at, isMap } from '../../syntax';
import { removeFix } from '../removal';
import type { Rule } from '../rule';

export const malformedSection: Rule = {
  id: 'malformed-section',
  summary: 'A section is not a map of names, or an output has no value.',
  *check({ template, document }) {
    for (const [section, noun] of Object.entries(SECTION_NOUNS)) {
      const content = at(template.data, section);
      if (content === undefined || isMap(content) || hasPlaceholder(content)) continue;
      const path = [section];
      if (isTruthy(content)) {
        const message = `${section} must be a map from each ${noun}’s name to its definition, not ${describeShape(content)}.`;
        yield { severity: 'error', message, path, onKey: true };
      } else if (section === 'conditions') {
        const fix = removeFix(document, path, 'Remove the empty section', 'none');
        yield {
          severity: 'error',
          message: 'conditions cannot be empty. Remove it.',
          path,
          onKey: true,
          fix,
        };
      }
    }
    for (const [name, body] of template.outputs) {
      if (at(body, 'value') === undefined)
        yield {
          severity: 'error',
          message: `The output ${name} needs a key value.`,
          path: ['outputs', name],
          onKey: true,
        };
    }
  },
};
