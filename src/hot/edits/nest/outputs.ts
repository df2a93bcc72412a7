import { typeSchema } from '../../catalog';
import { type Draft, displayPath, EditRefused, type Reference } from '../../model';
import { at, type Data, equal, isScalar } from '../../syntax';
import { attributeSteps, type Cut, rewriteCall } from './cut';
import { descriptionFor, nameFor } from './inputs';

/** A place that reads a moved resource, and the output that it has to read instead. */
export interface RedirectedRead {
  readonly reference: Reference;
  readonly output: string;
  /** How many of the steps after the resource's name the output has taken already. */
  readonly taken: number;
}

/** Gives the child an output for each value that the rest of the template reads. */
export function declareOutputs(cut: Cut, child: Draft): RedirectedRead[] {
  const { template } = cut;
  return cut.referencesFromOutside
    .filter(({ via }) => via !== 'depends_on')
    .map((reference) => {
      const { name = '', path } = reference;
      const all = attributeSteps(template.data, reference);
      // The output stops before the first computed step, which stays in the caller's `get_attr`.
      const computed = all?.findIndex((step) => !isScalar(step)) ?? -1;
      const steps = computed === -1 ? all : all?.slice(0, computed);
      const readsMembers = typeSchema(template.resources.get(name)?.type)?.openAttributes;
      if (computed === 0 || (computed > 0 && readsMembers))
        throw new EditRefused(
          `${displayPath(path)} computes what it reads of ${name}, so no output can.`,
          path,
        );

      const value: Data = steps ? { get_attr: [name, ...steps] } : { get_resource: name };
      const existing = [...child.template.outputs].find(([, body]) => equal(at(body, 'value'), value));
      const condition = cut.ownConditionOf(name);
      const output =
        existing?.[0] ??
        child.add('outputs', nameFor(name, steps), {
          description: descriptionFor(name, steps),
          ...(condition !== undefined && { condition }),
          value,
        });
      return { reference, output, taken: steps?.length ?? 0 };
    });
}

/** Points each read at its output. `prefix` leads from a group to the member that has it. */
export function redirectReads(
  parent: Draft,
  reads: readonly RedirectedRead[],
  name: string,
  prefix: string,
): void {
  // Backwards, so that a call inside another is rewritten while its path still holds.
  for (const { reference, output, taken } of reads.toReversed()) {
    const rest = attributeSteps(parent.template.data, reference)?.slice(taken) ?? [];
    rewriteCall(parent, reference, 'get_attr', [name, prefix + output, ...rest]);
  }
}
