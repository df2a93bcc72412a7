/**
 * The rules about what Heat's validate and create checks refuse. A fault is an error where those checks find it, and a
 * warning where they do not, as in a branch that is not taken.
 */
import { ADVICE_FOR_NESTED } from '../advice';
import type { Rule } from '../rule';
import { conditionCycle } from './condition-cycle';
import { dependencyCycle } from './dependency-cycle';
import { deploymentTarget } from './deployment-target';
import { disabledReference } from './disabled-reference';
import { evaluationLimit } from './evaluation-limit';
import { failingCall } from './failing-call';
import { malformedCall } from './malformed-call';
import { malformedCondition } from './malformed-condition';
import { malformedEnvironment } from './malformed-environment';
import { malformedParameter } from './malformed-parameter';
import { malformedResource } from './malformed-resource';
import { malformedSection } from './malformed-section';
import { missingProperty } from './missing-property';
import { nameClash } from './name-clash';
import { nestedInterface } from './nested-interface';
import { nestedTemplate } from './nested-template';
import { parameterGroup } from './parameter-group';
import { parameterValue } from './parameter-value';
import { propertyCombination } from './property-combination';
import { propertyType } from './property-type';
import { propertyValue } from './property-value';
import { removedFunction } from './removed-function';
import { securityGroupsWithPort } from './security-groups-with-port';
import { templateVersion } from './template-version';
import { undeclaredParameter } from './undeclared-parameter';
import { unknownAttribute } from './unknown-attribute';
import { unknownKey } from './unknown-key';
import { unknownName } from './unknown-name';
import { unknownProperty } from './unknown-property';
import { unknownType } from './unknown-type';
import { updatePolicy } from './update-policy';

export const REFUSALS: readonly Rule[] = [
  templateVersion,
  unknownKey,
  malformedSection,
  malformedEnvironment,
  malformedParameter,
  parameterValue,
  parameterGroup,
  undeclaredParameter,
  malformedCondition,
  conditionCycle,
  malformedResource,
  nameClash,
  unknownType,
  unknownProperty,
  missingProperty,
  propertyType,
  propertyValue,
  propertyCombination,
  securityGroupsWithPort,
  deploymentTarget,
  updatePolicy,
  malformedCall,
  removedFunction,
  failingCall,
  unknownName,
  disabledReference,
  unknownAttribute,
  dependencyCycle,
  nestedInterface,
  nestedTemplate(() => [...REFUSALS, ...ADVICE_FOR_NESTED]),
  // This rule comes last, since it reports on the evaluation that the others have caused.
  evaluationLimit,
];
