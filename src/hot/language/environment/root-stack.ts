import { type AnalysisOptions, outerStack } from '../../analyse';
import { readTemplate } from '../../model';
import { Stack } from '../../stack';
import { type Document, parse, renderFlow, USUAL_HABITS } from '../../syntax';

/**
 * Returns the root's stack with this environment applied, last if it does not apply already. Without a readable root,
 * the stack is empty.
 */
export function rootStackWith({ text, root: node }: Document, options: AnalysisOptions): Stack {
  const { path = '', root = '', environments = [], files } = options;
  // The registry of a half-typed file still has to lead to the nested templates.
  const readable = parse(text).ok ? text : renderFlow(node.data, USUAL_HABITS);
  const stack = outerStack({
    ...options,
    root,
    via: { root },
    files: { ...files, [path]: readable },
    environments: environments.includes(path) ? environments : [...environments, path],
  });
  return stack ?? Stack.root(readTemplate({}));
}
