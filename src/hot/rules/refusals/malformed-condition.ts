import { callIn, conditionFunctions, describeShape, shapeOf, type Value } from '../../evaluate';
import { hasPlaceholder, onlyEntry } from '../../model';
import { at, type Data, type Path } from '../../syntax';
import { CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';
import { renameFix } from '../suggest';

export const malformedCondition: Rule = {
  id: 'malformed-condition',
  summary: 'A condition does not come to true or false.',
  *check({ speller, template, evaluator, heatChecks, calls }) {
    const { version } = template;
    const isCall = (data: Data | undefined): boolean => callIn('condition', data, version) !== undefined;
    const misfit = (value: Value | undefined, ...shapes: string[]): boolean =>
      value !== undefined && !shapes.includes(shapeOf(value) ?? 'boolean');

    for (const [name, definition] of template.conditions) {
      const path = ['conditions', name];
      const value = evaluator.resolve(definition, 'condition');
      if (typeof definition !== 'boolean' && !isCall(definition) && !hasPlaceholder(definition)) {
        const functions = conditionFunctions(version);
        const key = onlyEntry(definition)?.name ?? '';
        const suggestion = speller.suggest(key, functions);
        const message = `${name} must be true, false, or one call of ${functions.join(', ')}.${suggestion.text}`;
        yield { severity: 'error', message, path, fix: renameFix([...path, key], suggestion) };
      } else if (value === null || misfit(value, 'boolean')) {
        const message = `${name} must come to true or false, but it is ${describeShape(value)}. Compare it with equals.`;
        yield { severity: errorIf(heatChecks.isEvaluated(name)), message, path };
      }
    }
    for (const section of ['resources', 'outputs'] as const) {
      for (const name of template[section].keys()) {
        const path = [section, name, 'condition'];
        const written = at(template.data, ...path);
        // The form of a resource's own `condition` is checked by malformed-resource.
        if (version.date < '2016-10-14' || (section === 'resources' && !isCall(written))) continue;
        const value = evaluator.resolve(written, 'condition');
        if (misfit(value, 'boolean', 'string'))
          yield {
            severity: 'error',
            message: `This must be a condition or its name, but it is ${describeShape(value)}.`,
            path,
          };
      }
    }
    for (const call of calls) {
      if (call.context !== 'condition' || !isOperand(call.path)) continue;
      const value = evaluator.resolve(call.data, 'condition') ?? null;
      if (shapeOf(value) !== 'string' || (typeof value === 'string' && template.conditions.has(value)))
        continue;
      yield {
        severity: errorIf(typeof value === 'string' && heatChecks.stageOf(call) === CheckStage.resolved),
        message:
          'This is text, which Heat takes for a condition’s name. Use a boolean parameter, or compare it with equals.',
        path: call.path,
      };
    }
  },
};

/** Whether what stands at a path is taken as a condition or its name. */
function isOperand(path: Path): boolean {
  const [parent, last] = path.slice(-2);
  const isOwn = path.length === 3 && path[0] !== 'conditions' && last === 'condition';
  return (
    isOwn || last === 'not' || (typeof last === 'number' && ['and', 'or', 'if'].includes(String(parent)))
  );
}
