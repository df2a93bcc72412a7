import type { HelpByType } from '../../common/help';

const MEMBER = 'What each member is: a type and its properties, like any resource.';

export const GROUP_HELP: HelpByType = {
  'OS::Heat::ResourceGroup': {
    about: 'A fixed number of copies of one resource.',
    properties: {
      count: 'How many members to make. May be 0.',
      index_var: 'The text that becomes each member’s number wherever its properties contain it.',
      resource_def: MEMBER,
      'resource_def.type': 'The members’ resource type, or a template file.',
      'resource_def.properties': 'What every member is given. Write %index% for its number.',
      'resource_def.metadata': 'Heat’s own metadata for every member. %index% does not work here.',
      removal_policies: 'Picks members to drop. Others take their place unless you lower count too.',
      'removal_policies.resource_list': 'The members to drop, by number or by ID.',
      removal_policies_mode:
        'Whether members dropped by earlier updates stay dropped (append) or may return.',
    },
  },
  'OS::Heat::AutoScalingGroup': {
    about: 'Copies of one resource, whose number scaling policies raise and lower.',
    properties: {
      resource: MEMBER,
      min_size: 'The group never shrinks below this many members.',
      max_size: 'The group never grows beyond this many members.',
      desired_capacity: 'How many members to start with. Left out, min_size.',
      cooldown: 'Seconds after a change of size in which further requests are ignored.',
      rolling_updates: 'How to work through the members when their definition changes.',
      'rolling_updates.min_in_service': 'How many members must keep running meanwhile.',
      'rolling_updates.max_batch_size': 'How many members to change at a time.',
      'rolling_updates.pause_time': 'Seconds to rest after each batch.',
    },
  },
};
