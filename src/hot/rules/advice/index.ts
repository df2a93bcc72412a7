/** Warnings and hints about templates that Heat accepts, or that cannot be checked in full. */
import type { Rule } from '../rule';
import { absentMember } from './absent-member';
import { blockedMetadata } from './blocked-metadata';
import { capitalisedBoolean } from './capitalised-boolean';
import { closedEntrance } from './closed-entrance';
import { defaultLimit } from './default-limit';
import { deploymentInputs } from './deployment-inputs';
import { deploymentOutput } from './deployment-output';
import { deprecatedName } from './deprecated-name';
import { duplicateKey } from './duplicate-key';
import { emptyLookUp } from './empty-look-up';
import { ignoredRemote } from './ignored-remote';
import { ignoredUserData } from './ignored-user-data';
import { invalidCloudConfig } from './invalid-cloud-config';
import { keyInsideWord } from './key-inside-word';
import { missingFile } from './missing-file';
import { neverEqual } from './never-equal';
import { notInCloud } from './not-in-cloud';
import { openSsh } from './open-ssh';
import { overriddenParameter } from './overridden-parameter';
import { portReplacedAlways } from './port-replaced-always';
import { refusedByNewerHeat } from './refused-by-newer-heat';
import { retiredType } from './retired-type';
import { retypedScalar } from './retyped-scalar';
import { swallowedSection } from './swallowed-section';
import { unattachedSecurityGroup } from './unattached-security-group';
import { unbuiltSource } from './unbuilt-source';
import { uncollectedDeployment } from './uncollected-deployment';
import { unmatchedKey } from './unmatched-key';
import { unreachableMember } from './unreachable-member';
import { unrecognisedFunction } from './unrecognised-function';
import { unreplacedIndex } from './unreplaced-index';
import { unsignalledWait } from './unsignalled-wait';
import { unusedCondition } from './unused-condition';
import { unusedConfig } from './unused-config';
import { unusedParameter } from './unused-parameter';
import { visibleSecret } from './visible-secret';

export const ADVICE: readonly Rule[] = [
  absentMember,
  blockedMetadata,
  capitalisedBoolean,
  closedEntrance,
  defaultLimit,
  deploymentInputs,
  deploymentOutput,
  deprecatedName,
  duplicateKey,
  emptyLookUp,
  ignoredRemote,
  ignoredUserData,
  invalidCloudConfig,
  keyInsideWord,
  missingFile,
  neverEqual,
  notInCloud,
  openSsh,
  overriddenParameter,
  portReplacedAlways,
  refusedByNewerHeat,
  retiredType,
  retypedScalar,
  swallowedSection,
  unattachedSecurityGroup,
  unbuiltSource,
  uncollectedDeployment,
  unmatchedKey,
  unreachableMember,
  unrecognisedFunction,
  unreplacedIndex,
  unsignalledWait,
  unusedCondition,
  unusedConfig,
  unusedParameter,
  visibleSecret,
];
