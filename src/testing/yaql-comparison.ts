import { toJson } from '../cli/json';
import { evaluateYaql, pythonJson } from '../hot/evaluate';
import { askHeat } from './oracle';

const CASES_PER_TEMPLATE = 100;

/** `list_join` writes the result as JSON inside Heat, where 1.0 is still told from 1. */
function templateFor(cases) {
  const outputs = cases.map((yaql, index) => [`o${index}`, { value: { list_join: ['', [[{ yaql }]]] } }]);
  return toJson({ heat_template_version: '2021-04-16', outputs: Object.fromEntries(outputs) });
}

/** Evaluates each `{expression, data}` here and in real Heat. Returns how many of each outcome agree, and those that do not. */
export function compareWithHeat(cases) {
  const batches = [];
  for (let start = 0; start < cases.length; start += CASES_PER_TEMPLATE)
    batches.push(cases.slice(start, start + CASES_PER_TEMPLATE));
  const counts = { values: 0, failures: 0, unknown: 0 };
  const wrong = [];
  askHeat(batches.map(templateFor)).forEach((report, batch) => {
    if (!report.outputs) throw new Error(`Heat did not read the template: ${JSON.stringify(report)}`);
    batches[batch].forEach(({ expression, data }, index) => {
      const [value, failure] = [report.outputs[`o${index}`], report.gaps?.[`outputs.o${index}`]];
      const ours = evaluateYaql(expression, data);
      const isSyntaxError = ours.message?.includes('syntax error');
      if (ours.kind === 'unknown') counts.unknown++;
      else if (ours.kind === 'value' && pythonJson([ours.value]) === value) counts.values++;
      else if (
        ours.kind === 'failure' &&
        failure &&
        isSyntaxError === /Bad expression|unicodeescape/.test(failure)
      )
        counts.failures++;
      else wrong.push({ expression, ours: ours.message ?? pythonJson([ours.value]), heat: value ?? failure });
    });
  });
  return { counts, wrong };
}
