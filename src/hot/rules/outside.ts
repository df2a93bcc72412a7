import { MASK } from '../evaluate';
import type { Stack } from '../stack';
import type { Finding, RuleInfo } from './rule';

/** A finding in a file outside the project keeps its place and its rule, but says nothing of that file's content. */
export function withoutOutsideContent(stack: Stack, rule: RuleInfo, finding: Finding): Finding {
  const { origin } = finding;
  if (!stack.secrets.isOutside && !(origin && stack.tree.isOutside(origin.file))) return finding;
  const place = origin ? `In ${origin.file}:${origin.line}: ` : '';
  const message = `${place}${rule.summary} The details (${MASK}) are left out, since the file is outside the project.`;
  return { ...finding, message, fix: undefined };
}
