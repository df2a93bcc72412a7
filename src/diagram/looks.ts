import {
  Box,
  Boxes,
  Cable,
  Copy,
  EthernetPort,
  FileCode,
  FileCog,
  FileStack,
  Files,
  Globe,
  HardDrive,
  type IconNode,
  Link2,
  Network,
  Rocket,
  Router,
  Scaling,
  Server,
  Shield,
  ShieldCheck,
  Waypoints,
} from 'lucide';
import type { Role } from '../hot/kinds';

export type RoleColour = 'compute' | 'network' | 'external' | 'software' | 'neutral';

/** The icon and colour of each role. Icons are plain data, since both the canvas and exports draw them. */
const ROLE_STYLES: Readonly<Record<Role, readonly [IconNode, RoleColour]>> = {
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

export function iconOf(role: Role): IconNode {
  return ROLE_STYLES[role][0];
}

export function familyOf(role: Role): RoleColour {
  return ROLE_STYLES[role][1];
}
