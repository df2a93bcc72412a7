import { allTypes, CATALOG_RELEASE, isNewerType } from '../../catalog';
import { MASK } from '../../evaluate';
import { at } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { errorIf, type Finding, type Rule } from '../rule';
import { replaceFix, type Suggestion } from '../suggest';

export const unknownType: Rule = {
  id: 'unknown-type',
  summary: 'A type that is neither built in nor mapped by an environment.',
  *check(context) {
    const suggest = typeSpeller(context);
    for (const instance of context.instances) {
      const { implementation } = instance;
      if (implementation.kind === 'unknown')
        yield { ...judge(context, instance, implementation.type, suggest), path: instance.typePath };
    }
  },
};

/** Remembers its answers, since a vendor's type may stand in a template hundreds of times. */
function typeSpeller({ speller, stack }: RuleContext): (type: string) => Suggestion {
  const answers = new Map<string, Suggestion>();
  const vendor = (type: string): string | undefined => type.toLowerCase().split(':')[0];
  return (type) => {
    // My::Nova::Server is someone's own type, however close it is to the built-in one.
    const known = (): string[] =>
      [...new Set([...allTypes().keys(), ...stack.nesting.registry.types])].filter(
        (each) => vendor(each) === vendor(type),
      );
    const answer = answers.get(type) ?? speller.suggest(type, known());
    answers.set(type, answer);
    return answer;
  };
}

function judge(
  { template, stack }: RuleContext,
  instance: CheckedResource,
  type: string,
  suggest: (type: string) => Suggestion,
): Omit<Finding, 'path'> {
  if (isNewerType(type))
    return {
      severity: 'hint',
      message: `${type} needs a Heat newer than ${CATALOG_RELEASE}. Its properties are not checked.`,
    };
  const isChecked = instance.checkLevel !== 'none';
  if (/\.(yml|json|hot)$/.test(type))
    return {
      severity: errorIf(isChecked),
      message: 'A nested template’s name must end in .yaml or .template. Rename the file.',
    };

  const { secrets, tree } = stack;
  const isMappedOutside =
    type !== instance.type && tree.environmentFiles.some(({ file }) => stack.tree.isOutside(file));
  if (isMappedOutside || secrets.isAt(instance.typePath))
    return {
      severity: errorIf(isChecked && suggest(type).text !== ''),
      message: `This type (${MASK}) is not built in, and no environment maps it.`,
    };
  const suggestion = suggest(type);
  const isWritten = at(template.data, ...instance.typePath) === type;
  const named = type === instance.type ? type : `${instance.type} is mapped to ${type}, which`;
  const advice =
    suggestion.text || ' Add the environment that maps it, unless your cloud has a plugin for it.';
  return {
    // Any other name may come from an environment or a plugin that we have not been shown.
    severity: errorIf(isChecked && suggestion.text !== ''),
    message: `${named} is not built in, and no environment maps it.${advice}`,
    fix: isWritten ? replaceFix(instance.typePath, suggestion) : undefined,
  };
}
