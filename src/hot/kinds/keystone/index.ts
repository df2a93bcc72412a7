import { propertySchema } from '../../catalog';
import { each, exactlyOne } from '../common/checks';
import { holdsUnique } from '../common/holdings';
import type { Service } from '../common/kind';
import { placeholderFor } from '../common/placeholders';
import { appendTarget, hasType, resourceAt } from '../common/recipe';
import { losesOnDelete } from '../common/updates';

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
        const entry = { role: role.value, project: placeholderFor(draft, 'project_id') };
        return appendTarget(draft, resourceAt(holder), 'roles', role, entry);
      },
    },
  ],
  checks: {
    'OS::Keystone::Group': ROLES,
    'OS::Keystone::GroupRoleAssignment': ROLES,
    'OS::Keystone::User': ROLES,
    'OS::Keystone::UserRoleAssignment': ROLES,
  },
  updates: {
    'OS::Keystone::Domain': {
      ...losesOnDelete('Its users, groups and projects are'),
      holds: holdsUnique('domain', ['name']),
    },
    'OS::Keystone::Project': { holds: holdsUnique('project', ['name'], 'domain') },
    'OS::Keystone::User': { holds: holdsUnique('user', ['name'], 'domain') },
    'OS::Keystone::Group': { holds: holdsUnique('group', ['name'], 'domain') },
    'OS::Keystone::Role': { holds: holdsUnique('role', ['name'], 'domain') },
    'OS::Keystone::Region': { holds: holdsUnique('region', ['id']) },
  },
};
