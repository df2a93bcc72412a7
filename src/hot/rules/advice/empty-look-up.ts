import { MASK, parameterPart, toInteger } from '../../evaluate';
import { type Data, isList, isMap } from '../../syntax';
import type { RuleContext } from '../context';
import type { Rule } from '../rule';
import { didYouMean } from '../suggest';

export const emptyLookUp: Rule = {
  id: 'empty-look-up',
  summary: 'The path of a get_param leads nowhere, which gives an empty text.',
  *check(context) {
    const { calls, evaluator, heatChecks } = context;
    for (const call of calls) {
      // A condition may look an entry up just to test whether it is there.
      if (call.name !== 'get_param' || call.context === 'condition' || !isList(call.args)) continue;
      const args = evaluator.value(call.args);
      if (!isList(args) || typeof args[0] !== 'string' || heatChecks.isOff(call)) continue;
      let part = evaluator.parameter(args[0]);
      for (const [index, step] of args.entries()) {
        if (index === 0 || part === undefined) continue;
        const next = parameterPart(part, [step]) as Data | undefined;
        const slip =
          next === undefined ? explain(context, part, step, evaluator.secrets.isIn(call.data)) : undefined;
        if (slip) {
          const message = `This leads nowhere in ${args[0]}, so get_param gives an empty text.${slip}`;
          yield { severity: 'warning', message, path: [...call.path, call.name, index] };
        }
        part = next;
      }
    }
  },
};

/** An empty default and an absent key are not reported, since templates use them to make an entry optional. */
function explain({ speller }: RuleContext, part: Data, step: Data, isSecret: boolean): string | undefined {
  if (isMap(part)) {
    if (typeof step !== 'string') return undefined;
    const { text, name } = speller.suggest(step, Object.keys(part));
    if (name === undefined) return undefined;
    return isSecret ? didYouMean(MASK) : text;
  }
  if (!isList(part) || part.length === 0 || toInteger(step) === undefined) return undefined;
  return ` The list’s last index is ${isSecret ? MASK : part.length - 1}. Correct the index, or lengthen the list.`;
}
