import { propertySchema } from '../../catalog';
import { each, exactlyOne } from '../common/checks';
import type { Service } from '../common/kind';
import { ask } from '../common/placeholders';
import { enlist, hasType, owned } from '../common/recipe';
import { holding } from '../common/updates';

const ROLES = [each('roles', exactlyOne('has', 'project', 'domain'))];

export const KEYSTONE: Service = {
  recipes: [
    {
      between: [['other'], ['other']],
      write(draft, holder, role) {
        if (
          !hasType(role, 'OS::Keystone::Role') ||
          !propertySchema(holder.resource?.type, ['roles', 0, 'role'])
        )
          return undefined;
        // A role is only ever held in some project or domain.
        const entry = { role: role.value, project: ask(draft, 'project_id') };
        return enlist(draft, owned(holder), 'roles', role, entry);
      },
    },
  ],
  checks: {
    'OS::Keystone::Group': ROLES,
    'OS::Keystone::GroupRoleAssignment': ROLES,
    'OS::Keystone::User': ROLES,
    'OS::Keystone::UserRoleAssignment': ROLES,
  },
  updates: { 'OS::Keystone::Domain': holding('Its users, groups and projects are') },
};
