import {
  Box,
  Boxes,
  Cable,
  CircleX,
  Copy,
  DollarSign,
  EthernetPort,
  FileCode,
  FileCog,
  FileStack,
  Files,
  Globe,
  HardDrive,
  Lightbulb,
  Link2,
  LogOut,
  type LucideIcon,
  Network,
  Rocket,
  Router,
  Scaling,
  Server,
  Shield,
  ShieldCheck,
  Split,
  TriangleAlert,
  Waypoints,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Role } from '../../hot/kinds';
import type { Diagnostic } from '../../hot/rules';

type Family = 'compute' | 'network' | 'external' | 'software' | 'neutral';

const LOOKS: Readonly<Record<Role, readonly [LucideIcon, Family]>> = {
  server: [Server, 'compute'],
  group: [Copy, 'compute'],
  'scaling-group': [Scaling, 'compute'],
  network: [Network, 'network'],
  subnet: [Waypoints, 'network'],
  port: [EthernetPort, 'network'],
  router: [Router, 'network'],
  'router-interface': [Cable, 'network'],
  'router-gateway': [Cable, 'external'],
  'floating-ip': [Globe, 'external'],
  'floating-ip-association': [Link2, 'external'],
  'security-group': [Shield, 'network'],
  'security-rule': [ShieldCheck, 'network'],
  volume: [HardDrive, 'neutral'],
  'volume-attachment': [Link2, 'neutral'],
  config: [FileCode, 'software'],
  'cloud-config': [FileCog, 'software'],
  multipart: [FileStack, 'software'],
  deployment: [Rocket, 'software'],
  'deployment-group': [Boxes, 'software'],
  nested: [Files, 'compute'],
  other: [Box, 'neutral'],
};

export function familyOf(role: Role): Family {
  return LOOKS[role][1];
}

export function RoleIcon({ of: role }: { readonly of: Role }): ReactNode {
  const [Icon, family] = LOOKS[role];
  return <Icon className="role-icon" data-family={family} />;
}

export function RoleBadge({ of: role }: { readonly of: Role }): ReactNode {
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
  const Icon = DECLARATION_ICONS[section];
  return <Icon className="role-icon" data-family="neutral" />;
}

const SEVERITY_ICONS = { error: CircleX, warning: TriangleAlert, hint: Lightbulb } as const;

export function SeverityIcon({ severity }: Pick<Diagnostic, 'severity'>): ReactNode {
  const Icon = SEVERITY_ICONS[severity];
  return <Icon className="severity-icon" data-severity={severity} />;
}
