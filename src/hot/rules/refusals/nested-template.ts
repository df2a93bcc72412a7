import { sizeOf } from '../../evaluate';
import type { ReadResult } from '../../model';
import { isTooDeep, MAX_STACK_DEPTH, type StackTree, stackKey } from '../../stack';
import { lineNumberOf } from '../../syntax';
import { type CheckedResource, childStack, RuleContext } from '../context';
import { type Diagnostic, errorIf, type Finding, type Rule } from '../rule';
import { runRules } from '../run-rules';

/**
 * What checking a nested stack costs from the limit on work: for its text, the values passed to it, and its resources.
 */
const COST_PER_CHARACTER = 16;
const COST_PER_RESOURCE = 8192;

/** The diagnostics of each nested stack of a tree, by its file and values, so that like stacks are checked once. */
const checked = new WeakMap<StackTree, Map<string, readonly Diagnostic[]>>();

/** Applies the given rules inside each nested template, and reports on the resource that uses it. */
export function nestedTemplate(rules: () => readonly Rule[]): Rule {
  return {
    id: 'nested-template',
    summary: 'A fault inside a nested template.',
    *check(context) {
      for (const instance of context.instances) {
        for (const finding of faultsInside(instance, rules())) {
          const severity = errorIf(finding.severity === 'error' && instance.checkLevel !== 'none');
          yield { ...finding, severity, path: instance.typePath };
        }
      }
    },
  };
}

function faultsInside(instance: CheckedResource, rules: readonly Rule[]): Omit<Finding, 'path'>[] {
  const { resolved, depth, members } = instance;
  const { reading: child, file = '', isInline, isRemote } = resolved.nestedTemplate ?? {};
  if (isRemote && isTooDeep(resolved))
    return [{ severity: 'warning', message: 'These stacks go on nesting. Does a template use itself?' }];
  if (!isRemote && depth >= MAX_STACK_DEPTH && (child || members.length > 0)) {
    const message = `This nests stacks past Heat’s default limit of ${MAX_STACK_DEPTH} levels. Does a template use itself?`;
    return depth === MAX_STACK_DEPTH ? [{ severity: 'error', message }] : [];
  }
  if (!child) return [];
  const found = faultsOfTemplate(instance, rules, child, isInline ? 'its template' : file);
  // A template that is given as text has no file to go to.
  return isInline ? found.map(({ origin, ...finding }) => finding) : found;
}

function faultsOfTemplate(
  instance: CheckedResource,
  rules: readonly Rule[],
  child: ReadResult,
  file: string,
): Omit<Finding, 'path'>[] {
  if (child.status === 'empty')
    return [{ severity: 'error', message: `${file} is empty. Write a template in it.` }];
  if (child.status !== 'template') {
    const text = instance.resolved.nestedTemplate?.text ?? '';
    // Heat also nests templates in CloudFormation's format, and a preprocessor may yet build this one.
    if (/TemplateFormatVersion|@insert/.test(text)) return [];
    const origin = { file, line: lineNumberOf(text, child.range.start) };
    return [{ severity: 'error', message: `In ${file}:${origin.line}: ${child.message}`, origin }];
  }

  const stack = childStack(instance);
  if (!stack) return [];
  const children = checked.get(stack.tree) ?? new Map<string, readonly Diagnostic[]>();
  checked.set(stack.tree, children);
  const { budget } = stack.tree;
  const unchecked = `${file} is not checked: the nested templates together pass the limit on work.`;
  // Building the cache key reads all the passed values, so that is charged too.
  const passed = sizeOf(stack.nesting.given);
  if (!budget.affords(passed)) return [{ severity: 'warning', message: unchecked }];
  const key = stackKey(stack);
  if (!children.has(key)) {
    const cost =
      (child.document.text.length + passed) * COST_PER_CHARACTER +
      child.template.resources.size * COST_PER_RESOURCE;
    if (!budget.affords(cost)) return [{ severity: 'warning', message: unchecked }];
    children.set(key, runRules(rules, new RuleContext(child.document, stack)));
  }
  return summarise(file, children.get(key) ?? []);
}

/** Keeps the first error, warning and missing file, and counts the rest. Opening the nested file shows them all. */
function summarise(file: string, diagnostics: readonly Diagnostic[]): Omit<Finding, 'path'>[] {
  const sortOf = ({ severity, absent }: Diagnostic): string =>
    severity === 'warning' && absent !== undefined ? 'missing' : severity;
  return ['error', 'warning', 'missing'].flatMap((sort) => {
    const [first, ...others] = diagnostics.filter((diagnostic) => sortOf(diagnostic) === sort);
    if (!first) return [];
    const origin = first.origin ?? { file, line: first.line };
    const cause = first.origin ? first.message : `In ${file}:${first.line}: ${first.message}`;
    // A template that includes itself would say so at each level.
    const hasMore = others.length > 0 && !cause.endsWith(` more in ${file})`);
    return {
      severity: first.severity,
      absent: first.absent,
      message: hasMore ? `${cause} (${others.length} more in ${file})` : cause,
      origin,
    };
  });
}
