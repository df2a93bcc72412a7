import type { Value } from '../../evaluate';
import { type Source, sourceOf } from '../../network';
import { at } from '../../syntax';
import type { RuleContext } from '../context';
import { builtIn } from '../queries/built';
import { type Misfit, misfitOf, wrongIdMessage } from '../queries/id-faults';
import { idUsesOf } from '../queries/id-uses';
import { launchRule } from '../queries/launch-rule';
import type { Fix } from '../rule';

export const wrongId = launchRule(
  { id: 'wrong-id', summary: 'A property is given the ID of another kind of thing than it takes.' },
  function* (context) {
    for (const { instance } of builtIn(context)) {
      for (const use of idUsesOf(instance)) {
        const misfit = misfitOf(context.top, instance, use);
        if (!misfit) continue;
        const source = sourceOf(instance, use.steps);
        yield {
          source,
          message: wrongIdMessage(use, misfit),
          fix: fixFor(context, source, use.value, misfit),
        };
      }
    }
  },
);

/** Replaces only what is written in place: a bare name, or a `get_resource` of the same resource. */
function fixFor(
  { template }: RuleContext,
  { path }: Source,
  value: Value,
  { call }: Misfit,
): Fix | undefined {
  if (!call) return undefined;
  const written = at(template.data, ...path);
  const isInPlace = 'get_attr' in call ? at(written, 'get_resource') === call.get_attr[0] : written === value;
  const [name = ''] = Object.keys(call);
  return isInPlace
    ? { label: `Use ${name}`, changes: [{ op: 'set', path, value: call }], risk: 'guess' }
    : undefined;
}
