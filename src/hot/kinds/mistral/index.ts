import { isKnown, itemsOf, valueAt } from '../../evaluate';
import { wordOf } from '../../syntax';
import { atLeastOne, each, exactlyOne, needs, refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { anyOf, replacedIf } from '../common/updates';

export const MISTRAL: Service = {
  checks: {
    'OS::Mistral::CronTrigger': [atLeastOne('filled', 'pattern', 'first_time')],
    'OS::Mistral::Workflow': [
      refuse(
        'type',
        'A reverse workflow needs task_name in its params.',
        (workflow) => workflow.is('type', 'reverse') && !workflow.part('params').filled('task_name'),
      ),
      each('tasks', exactlyOne('filled', 'workflow', 'action'), needs('has', 'concurrency', 'with_items')),
      (workflow) =>
        workflow.is('type', 'direct') &&
        each(
          'tasks',
          refuse('requires', 'requires is only for reverse workflows.', (task) => task.has('requires')),
        )(workflow),
    ],
  },
  updates: {
    'OS::Mistral::ExternalResource': {
      always: ({ always_update: flag }) =>
        flag === true ? { outcome: 'updated', because: 'always_update is set' } : undefined,
      onChange(property, { before, after, differs }) {
        if (property !== 'input') return undefined;
        const { replace_on_change_inputs: names = [] } = after;
        const changes = isKnown(names)
          ? itemsOf(names).map((name) =>
              differs(valueAt(before.input, wordOf(name)), valueAt(after.input, wordOf(name))),
            )
          : [undefined];
        return replacedIf(anyOf(changes), 'the input is in replace_on_change_inputs');
      },
    },
  },
};
