import { ENVIRONMENT_SECTIONS } from '../model';
import type { Files } from './paths';
import { perText } from './per-text';

/** `other` covers the files that Heat does not parse, such as scripts and configuration. */
export type FileRole = 'template' | 'environment' | 'other';

/** A set of files, with the root template and the environments that `openstack stack create` would be given. */
export interface Project {
  readonly files: Files;
  readonly root: string;
  readonly environments: readonly string[];
}

const YAML_NAME = /\.(ya?ml|template|hot)$/i;
/** Files with these extensions may quote a template in a heredoc or a code block, but are never one. */
const NEVER_YAML = /\.(sh|bash|py|ps1|rb|pl|pp|js|md|rst|html?|ini|conf|cfg|patch|diff)$/i;

const ENVIRONMENT_KEY = new RegExp(
  `^(?:[ \\t]*(?:\\{.*)?"|\\{? ?)(?:${ENVIRONMENT_SECTIONS.join('|')})"?:`,
  'm',
);
/** Matches cloud-init and Kubernetes files, which can have `resources` and `parameters` too. */
const OTHER_YAML = /^(#cloud-config|apiVersion:)/m;
/** An environment's values may hold a whole template, version and all. */
export const SURE_ENVIRONMENT_KEY = /^(parameter_defaults|resource_registry):/m;
const TEMPLATE_KEY = /^(resources|outputs|heat_template_version|HeatTemplateFormatVersion)[ \t]*:/m;

/** Whether a text has a `heat_template_version`, the only sure sign of a template among other YAML files. */
export function declaresVersion(text: string): boolean {
  return /^(?:[ \t]*(?:\{.*)?["']|\{? *)heat_template_version["']?\s*:/m.test(text);
}

export function isOtherYaml(text: string): boolean {
  return OTHER_YAML.test(text);
}

/** Guesses with patterns rather than parsing, so that it is fast for many files and works on half-typed text. */
export const guessRole = perText((path, text): FileRole => {
  if (isScriptOrProse(path, text)) return 'other';
  if (SURE_ENVIRONMENT_KEY.test(text) && !TEMPLATE_KEY.test(text)) return 'environment';
  if (declaresVersion(text)) return 'template';
  if (!mayBeEnvironment(path) || isOtherYaml(text)) return 'other';
  if (TEMPLATE_KEY.test(text) || (YAML_NAME.test(path) && text.trim() === '')) return 'template';
  return ENVIRONMENT_KEY.test(text) ? 'environment' : 'other';
});

/** The user's choice of root and environments takes precedence over the guess. */
export function roleOf(path: string, text: string, { root, environments }: Omit<Project, 'files'>): FileRole {
  if (path === root) return 'template';
  return environments.includes(path) ? 'environment' : guessRole(path, text);
}

/** Whether a file has an environment's sections under any name but a script's, as `prod.yaml.bak` or `envs/prod` may. */
export function hasEnvironmentSections(path: string, text: string): boolean {
  return !isScriptOrProse(path, text) && !isOtherYaml(text) && ENVIRONMENT_KEY.test(text);
}

function isScriptOrProse(path: string, text: string): boolean {
  return NEVER_YAML.test(path) || text.startsWith('#!');
}

export function mayBeEnvironment(path: string): boolean {
  return YAML_NAME.test(path) || /\.(env|json)$/i.test(path);
}
