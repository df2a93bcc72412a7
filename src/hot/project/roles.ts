import { ENVIRONMENT_SECTIONS } from '../model';
import type { Files } from './paths';

/** `other` is all that Heat takes as it is: scripts, configuration, and files that no template names. */
export type FileRole = 'template' | 'environment' | 'other';

/** Files, and what `openstack stack create` would be given of them. */
export interface Project {
  readonly files: Files;
  readonly root: string;
  readonly environments: readonly string[];
}

const YAML_NAME = /\.(ya?ml|template|hot)$/i;
/** These may well quote a template, in a heredoc or a code block. */
const NEVER_YAML = /\.(sh|bash|py|ps1|rb|pl|pp|js|md|rst|html?|ini|conf|cfg|patch|diff)$/i;

const ENVIRONMENT_KEY = new RegExp(
  `^(?:[ \\t]*(?:\\{.*)?"|\\{? ?)(?:${ENVIRONMENT_SECTIONS.join('|')})"?:`,
  'm',
);
/** cloud-init's and Kubernetes's, which can have `resources` and `parameters` too. */
const OTHER_YAML = /^(#cloud-config|apiVersion:)/m;
/** An environment's values may hold a whole template, version and all. */
const SURE_ENVIRONMENT_KEY = /^(parameter_defaults|resource_registry):/m;
const TEMPLATE_KEY = /^(resources|outputs|heat_template_version|HeatTemplateFormatVersion)[ \t]*:/m;

/** A folder also holds environments and other YAML, so only what says that it is a template surely is one. */
export function declaresVersion(text: string): boolean {
  return /^(?:[ \t]*(?:\{.*)?["']|\{? *)heat_template_version["']?\s*:/m.test(text);
}

export function isOtherYaml(text: string): boolean {
  return OTHER_YAML.test(text);
}

/** Goes by looks and parses nothing, so that it serves for a thousand files and for one that is half typed. */
export function guessRole(path: string, text: string): FileRole {
  if (NEVER_YAML.test(path) || text.startsWith('#!')) return 'other';
  if (SURE_ENVIRONMENT_KEY.test(text) && !TEMPLATE_KEY.test(text)) return 'environment';
  if (declaresVersion(text)) return 'template';
  if (!mayBeEnvironment(path) || isOtherYaml(text)) return 'other';
  if (TEMPLATE_KEY.test(text) || (YAML_NAME.test(path) && text.trim() === '')) return 'template';
  return ENVIRONMENT_KEY.test(text) ? 'environment' : 'other';
}

/** What the user has chosen a file to be counts for more than its looks. */
export function roleOf(path: string, text: string, { root, environments }: Omit<Project, 'files'>): FileRole {
  if (path === root) return 'template';
  return environments.includes(path) ? 'environment' : guessRole(path, text);
}

export function mayBeEnvironment(path: string): boolean {
  return YAML_NAME.test(path) || /\.(env|json)$/i.test(path);
}
