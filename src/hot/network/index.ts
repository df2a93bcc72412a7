/** The network model: what a stack builds, and what is plugged into what. */

export { isClaimed } from './claims';
export { describeBuilt } from './describe';
export { doubtIn, knownValue, thingNamedBy } from './fields';
export { sourceOf } from './inputs';
export { contains, defaultGateway, readAddress, readCidr, type Span, shortened, subnetCidr } from './ip';
export type * from './model';
export { networkInCloud, networkOf, WHILE_TYPING } from './network-of';
export { isProtocol, protocolName } from './protocols';
export { ruleSignatureOf } from './security-groups';
export { identityOf, keyOfPath } from './terms';
export { type Totals, type TotalsNote, totalsOf } from './totals';
