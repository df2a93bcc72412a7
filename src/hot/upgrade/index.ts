/** Moves a template to a newer `heat_template_version`, by splices, without changing what it means. */

export { setVersion } from './set-version';
export { type Upgrade, type UpgradeMessage, upgrade } from './upgrade';
