/** Warnings and hints about templates that Heat accepts, or that cannot be checked in full. */
import type { Rule } from '../rule';
import { absentMember } from './absent-member';
import { blockedMetadata } from './blocked-metadata';
import { capitalisedBoolean } from './capitalised-boolean';
import { closedEntrance } from './closed-entrance';
import { constantCondition } from './constant-condition';
import { defaultLimit } from './default-limit';
import { deploymentInputs } from './deployment-inputs';
import { deploymentOutput } from './deployment-output';
import { deprecatedName } from './deprecated-name';
import { duplicateKey } from './duplicate-key';
import { emptyLookUp } from './empty-look-up';
import { environmentEntry } from './environment-entry';
import { ignoredRemote } from './ignored-remote';
import { ignoredUserData } from './ignored-user-data';
import { invalidCloudConfig } from './invalid-cloud-config';
import { keyInsideWord } from './key-inside-word';
import { missingFile } from './missing-file';
import { needsAdmin } from './needs-admin';
import { neverEqual } from './never-equal';
import { notInCloud } from './not-in-cloud';
import { openSsh } from './open-ssh';
import { overriddenParameter } from './overridden-parameter';
import { overwrittenCloudConfig } from './overwritten-cloud-config';
import { portReplacedAlways } from './port-replaced-always';
import { refusedByNewerHeat } from './refused-by-newer-heat';
import { refusedSignal } from './refused-signal';
import { retiredType } from './retired-type';
import { retypedScalar } from './retyped-scalar';
import { swallowedSection } from './swallowed-section';
import { unattachedSecurityGroup } from './unattached-security-group';
import { unbuiltSource } from './unbuilt-source';
import { uncollectedDeployment } from './uncollected-deployment';
import { unmatchedAlarm } from './unmatched-alarm';
import { unmatchedKey } from './unmatched-key';
import { unreachableMember } from './unreachable-member';
import { unrecognisedFunction } from './unrecognised-function';
import { unreplacedIndex } from './unreplaced-index';
import { unrunnableScript } from './unrunnable-script';
import { unsetParameter } from './unset-parameter';
import { unsignalledWait } from './unsignalled-wait';
import { untakenBranch } from './untaken-branch';
import { unusedCondition } from './unused-condition';
import { unusedConfig } from './unused-config';
import { unusedParameter } from './unused-parameter';
import { visibleSecret } from './visible-secret';

export const ADVICE: readonly Rule[] = [
  absentMember,
  blockedMetadata,
  capitalisedBoolean,
  closedEntrance,
  constantCondition,
  defaultLimit,
  deploymentInputs,
  deploymentOutput,
  deprecatedName,
  duplicateKey,
  emptyLookUp,
  environmentEntry,
  ignoredRemote,
  ignoredUserData,
  invalidCloudConfig,
  keyInsideWord,
  missingFile,
  needsAdmin,
  neverEqual,
  notInCloud,
  openSsh,
  overriddenParameter,
  overwrittenCloudConfig,
  portReplacedAlways,
  refusedByNewerHeat,
  refusedSignal,
  retiredType,
  retypedScalar,
  swallowedSection,
  unattachedSecurityGroup,
  unbuiltSource,
  uncollectedDeployment,
  unmatchedAlarm,
  unmatchedKey,
  unreachableMember,
  unrecognisedFunction,
  unreplacedIndex,
  unrunnableScript,
  unsetParameter,
  unsignalledWait,
  untakenBranch,
  unusedCondition,
  unusedConfig,
  unusedParameter,
  visibleSecret,
];

/** The advice that is also given on the resource that nests a template, because passed values may cause the fault. */
export const ADVICE_FOR_NESTED: readonly Rule[] = [
  invalidCloudConfig,
  missingFile,
  overwrittenCloudConfig,
  refusedByNewerHeat,
  refusedSignal,
  unmatchedAlarm,
  unrunnableScript,
  untakenBranch,
];
