/** Warnings about templates that Heat accepts, and that Nova, Neutron, Cinder or Octavia then refuses. */
import type { Rule } from '../rule';
import { fixedAddress } from './fixed-address';
import { floatingIpRace } from './floating-ip-race';
import { invalidSecurityRule } from './invalid-security-rule';
import { subnetLayout } from './subnet-layout';
import { subnetOverlap } from './subnet-overlap';
import { usedTwice } from './used-twice';

export const LAUNCH_RULES: readonly Rule[] = [
  fixedAddress,
  floatingIpRace,
  invalidSecurityRule,
  subnetLayout,
  subnetOverlap,
  usedTwice,
];
