import { entryOf } from '../../evaluate';
import { at, type Data } from '../../syntax';
import { errorIf, type Rule } from '../rule';
import { renameFix } from '../suggest';

export const undeclaredParameter: Rule = {
  id: 'undeclared-parameter',
  summary: 'A value is given for a parameter that the template does not have.',
  *check({ template, stack, speller, isRoot }) {
    if (!isRoot) return;
    const { launch, environmentFiles, environment } = stack.tree;
    const direct = { ...launch.clientParameters, ...launch.parameters };
    const path = [at(template.data, 'parameters') === undefined ? 'heat_template_version' : 'parameters'];
    const sources = environmentFiles.filter(
      ({ data }) => Object.keys(at(data, 'parameters') ?? {}).length > 0,
    );
    const isUnset = ([name, definition]: [string, Data]): boolean =>
      (entryOf(stack.nesting.given, name) ??
        environment.defaults.get(name) ??
        at(definition, 'default') ??
        null) === null;
    // Heat drops an environment's stray parameters when it merges them into values that it already has.
    const isMerged = Object.keys(direct).length > 0 || [...template.parameters].some(isUnset);

    for (const name of Object.keys(stack.nesting.given)) {
      if (template.parameters.has(name)) continue;
      const isDirect = at(direct, name) !== undefined;
      const source = isDirect
        ? undefined
        : sources.find(({ data }) => at(data, 'parameters', name) !== undefined);
      const origin = source && { file: source.file, line: source.lineOf(['parameters', name]) };
      const advice = source ? ' For a nested template’s, use parameter_defaults.' : '';
      const opening = origin ? `${origin.file}:${origin.line} gives a value` : 'A value is given';
      const suggestion = speller.suggest(name, template.parameters.keys());
      yield {
        severity: errorIf(isDirect || (source === sources[0] && !isMerged)),
        message: `${opening} for ${name}, but the template has no such parameter.${suggestion.text || advice}`,
        path,
        onKey: true,
        origin,
        originFix: source && renameFix(['parameters', name], suggestion),
      };
    }
  },
};
