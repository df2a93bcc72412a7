import { allTypes, CATALOG_RELEASE, isNewerType } from '../../catalog';
import { at } from '../../syntax';
import { errorIf, type Finding, type Rule } from '../rule';
import type { Instance, Subject } from '../subject';
import { replaceFix } from '../suggest';

export const unknownType: Rule = {
  id: 'unknown-type',
  summary: 'A type that is neither built in nor mapped by an environment.',
  *check(subject) {
    for (const instance of subject.instances) {
      const { implementation } = instance;
      if (implementation.kind === 'unknown')
        yield { ...judge(subject, instance, implementation.type), path: instance.typePath };
    }
  },
};

function judge({ template, speller }: Subject, instance: Instance, type: string): Omit<Finding, 'path'> {
  if (isNewerType(type))
    return {
      severity: 'hint',
      message: `${type} needs a Heat newer than ${CATALOG_RELEASE}. Its properties are not checked.`,
    };
  const isChecked = instance.rigour !== 'none';
  if (/\.(yml|json|hot)$/.test(type))
    return {
      severity: errorIf(isChecked),
      message: 'A nested template’s name must end in .yaml or .template. Rename the file.',
    };

  const builtin = speller.suggest(type, allTypes().keys());
  const suggestion = builtin.text ? builtin : speller.suggest(type, instance.registry.types);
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
