import { lacksValue } from '../../stack';
import { abridged } from '../../words';
import type { Rule } from '../rule';

/** This is only a hint, since passwords are commonly kept out of the files and given at launch. */
export const unsetParameter: Rule = {
  id: 'unset-parameter',
  summary: 'The environments leave a mandatory parameter without a value.',
  *check({ template, stack, isRoot }) {
    const { environmentFiles, launch } = stack.tree;
    const isLaunched = isRoot && (launch.root ?? stack.nesting.path) === stack.nesting.path;
    // An environment that cannot be read may well have the value.
    if (!isLaunched || environmentFiles.length === 0 || environmentFiles.some(({ fault }) => fault)) return;
    const files = abridged(environmentFiles.map(({ file }) => file));
    for (const name of template.parameters.keys()) {
      if (!lacksValue(stack, name)) continue;
      const message = `${name} has no default, and gets no value from ${files}. The launch still needs one.`;
      yield { severity: 'hint', message, path: ['parameters', name], onKey: true };
    }
  },
};
