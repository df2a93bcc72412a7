import { propertySchema } from '../../catalog';
import type { Service } from '../common/kind';
import { appendTarget, hasType, referenceRecipe, resourceAt } from '../common/recipe';
import { CHAIN, GROUP, SCALING_GROUP } from './cards/group';
import { CLOUD_CONFIG, CONFIG, DEPLOYMENT, DEPLOYMENT_GROUP, MULTIPART } from './cards/software';
import { HEAT_CHECKS } from './checks';
import { GROUP_HELP } from './help/groups';
import { SOFTWARE_HELP } from './help/software';
import { HEAT_NETWORK } from './network-parts';
import { SOFTWARE_RECIPES } from './software-recipes';
import { HEAT_UPDATES } from './updates';

export const SCALING_POLICY = 'OS::Heat::ScalingPolicy';

const KINDS = [CONFIG, CLOUD_CONFIG, MULTIPART, DEPLOYMENT, DEPLOYMENT_GROUP, GROUP, SCALING_GROUP, CHAIN];

export const HEAT: Service<(typeof KINDS)[number]['role']> = {
  kinds: KINDS,
  recipes: [
    ...SOFTWARE_RECIPES,
    referenceRecipe(SCALING_POLICY, 'auto_scaling_group_id', 'OS::Heat::AutoScalingGroup', 'scaling-group'),
    referenceRecipe('OS::Heat::WaitCondition', 'handle', 'OS::Heat::WaitConditionHandle'),
    referenceRecipe('OS::Heat::SwiftSignal', 'handle', 'OS::Heat::SwiftSignalHandle'),
    {
      between: [['other'], ['other']],
      write(draft, alarm, policy) {
        if (!hasType(policy, SCALING_POLICY) || !propertySchema(alarm.resource?.type, ['alarm_actions']))
          return undefined;
        appendTarget(draft, resourceAt(alarm), 'alarm_actions', policy, {
          get_attr: [policy.name, 'signal_url'],
        });
        return `Has ${alarm.name} trigger ${policy.name}`;
      },
    },
  ],
  checks: HEAT_CHECKS,
  updates: HEAT_UPDATES,
  help: { ...SOFTWARE_HELP, ...GROUP_HELP },
  network: HEAT_NETWORK,
};
