import {
  CircleX,
  DollarSign,
  Icon,
  type IconNode,
  Lightbulb,
  LogOut,
  Split,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { familyOf, iconOf } from '../../diagram/role-styles';
import type { Diagnostic } from '../../hot/rules';
import type { TopologyIcon } from '../../hot/topology';

export { familyOf };

export function RoleIcon({ of: role }: { readonly of: TopologyIcon }): ReactNode {
  const parts: IconNode = iconOf(role).map(([tag, attributes], key) => [
    tag,
    { ...attributes, key: `${key}` },
  ]);
  return <Icon iconNode={parts} className="role-icon" data-family={familyOf(role)} />;
}

export function RoleBadge({ of: role }: { readonly of: TopologyIcon }): ReactNode {
  return (
    <span className="role-badge" data-family={familyOf(role)}>
      <RoleIcon of={role} />
    </span>
  );
}

const DECLARATION_ICONS = { parameters: DollarSign, conditions: Split, outputs: LogOut } as const;

export function DeclarationIcon({
  section,
}: {
  readonly section: keyof typeof DECLARATION_ICONS;
}): ReactNode {
  const Glyph = DECLARATION_ICONS[section];
  return <Glyph className="role-icon" data-family="neutral" />;
}

const SEVERITY_ICONS = { error: CircleX, warning: TriangleAlert, hint: Lightbulb } as const;

export function SeverityIcon({ severity }: Pick<Diagnostic, 'severity'>): ReactNode {
  const Glyph = SEVERITY_ICONS[severity];
  return <Glyph className="severity-icon" data-severity={severity} />;
}
