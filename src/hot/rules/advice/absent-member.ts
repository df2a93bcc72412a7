import { MASK } from '../../evaluate';
import type { Members } from '../../stack';
import { at, isList } from '../../syntax';
import { counted } from '../../words';
import type { Rule } from '../rule';

const MAX_LISTED = 6;

export const absentMember: Rule = {
  id: 'absent-member',
  summary: 'get_attr asks a group for a member that it does not have.',
  *check({ resources, evaluator, calls }) {
    for (const { name, args, path, guards } of calls) {
      if (name !== 'get_attr' || !isList(args)) continue;
      const [group, attribute] = args.slice(0, 2).map((argument) => evaluator.value(argument));
      const [, member] = /^resource\.([^.]*)/.exec(typeof attribute === 'string' ? attribute : '') ?? [];
      if (member === undefined || typeof group !== 'string') continue;
      const resolved = resources.get(group)?.resolved;
      const { members, isCreated } = resolved ?? {};
      const why = members && isCreated && whyAbsent(members, member);
      const [section = '', holder = ''] = path;
      const condition = at(evaluator.template.data, section, holder, 'condition');
      if (!why || !evaluator.isTaken(guards) || evaluator.condition(condition) === false) continue;
      const shown = evaluator.secrets.isIn(args[1]) ? MASK : member;
      yield {
        severity: 'warning',
        message: `${group} has no member ${shown}, so this fails once the group exists.${resolved?.hasSecretSize ? '' : ` ${why}`}`,
        path: [...path, 'get_attr', 1],
      };
    }
  },
};

function whyAbsent(members: Members, name: string): string | undefined {
  const { count, naming, removed } = members;
  if (removed.includes(name)) return 'Its removal_policies list that one.';
  // A scaling group grows and shrinks, and other groups do too when they follow one.
  if (count === undefined || naming === 'random') return undefined;
  // Inside another group, the member's name may be a variable that Heat replaces with an index.
  if (name.includes('%') || members.named(name)?.isCreated) return undefined;
  if (count === 0) return 'It is empty.';
  const listed = members.names(MAX_LISTED).join(', ') + (count > MAX_LISTED ? ', …' : '');
  return `It has ${counted(count, 'member')}: ${listed}.`;
}
