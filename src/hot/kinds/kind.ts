export { TIERS } from './common/kind';
