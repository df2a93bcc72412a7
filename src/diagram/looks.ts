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

export type Family = 'compute' | 'network' | 'external' | 'software' | 'neutral';

/** Icons as plain data, since the canvas and the exported diagram both draw them. */
const LOOKS: Readonly<Record<Role, readonly [IconNode, Family]>> = {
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
  return LOOKS[role][0];
}

export function familyOf(role: Role): Family {
  return LOOKS[role][1];
}
