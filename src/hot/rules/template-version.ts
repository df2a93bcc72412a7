import { findVersion, NEWEST_VERSION } from '../catalog';
import { at, isScalar, scalarText } from '../syntax';
import type { Rule } from './rule';

export const templateVersion: Rule = {
  id: 'template-version',
  check({ template }) {
    const written = at(template.data, 'heat_template_version');
    if (findVersion(written)) return [];
    if (written === undefined) {
      const message = `The template has no version. Begin it with heat_template_version: ${NEWEST_VERSION.date}`;
      return [{ severity: 'error', message, path: ['resources'], onKey: true }];
    }
    const message = `Heat has no template version ${isScalar(written) ? scalarText(written) : 'like this'}. The newest is ${NEWEST_VERSION.date}.`;
    return [{ severity: 'error', message, path: ['heat_template_version'] }];
  },
};
