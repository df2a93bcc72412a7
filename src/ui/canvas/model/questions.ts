export { isGroup, kindOf, typeLabel } from '../../../hot/kinds';
export { creationOrder } from '../../../hot/preview';
export { acceptFix, drop, goInside, goOut, switchMember } from '../../../store';
export { stackOf } from '../../kit/reading';
export * from './targets';
export * from './touched';
