/** Warnings about templates that Heat accepts, and that Nova, Neutron, Cinder or Octavia then refuses. */
import type { Rule } from '../rule';
import { balancerMismatch } from './balancer-mismatch';
import { duplicateSecurityRule } from './duplicate-security-rule';
import { emptyId } from './empty-id';
import { fixedAddress } from './fixed-address';
import { floatingIpBinding } from './floating-ip-binding';
import { floatingIpRace } from './floating-ip-race';
import { hostBits } from './host-bits';
import { invalidSecurityRule } from './invalid-security-rule';
import { missingWait } from './missing-wait';
import { noFreeAddress } from './no-free-address';
import { outdatedRequest } from './outdated-request';
import { portSecurity } from './port-security';
import { refusedRequest } from './refused-request';
import { routerConnection } from './router-connection';
import { subnetLayout } from './subnet-layout';
import { subnetOverlap } from './subnet-overlap';
import { usedTwice } from './used-twice';
import { volumeSource } from './volume-source';
import { wrongId } from './wrong-id';

export const LAUNCH_RULES: readonly Rule[] = [
  balancerMismatch,
  duplicateSecurityRule,
  emptyId,
  fixedAddress,
  floatingIpBinding,
  floatingIpRace,
  hostBits,
  invalidSecurityRule,
  missingWait,
  noFreeAddress,
  outdatedRequest,
  portSecurity,
  refusedRequest,
  routerConnection,
  subnetLayout,
  subnetOverlap,
  usedTwice,
  volumeSource,
  wrongId,
];
