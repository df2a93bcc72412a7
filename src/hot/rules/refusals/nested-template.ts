import { sizeOf } from '../../evaluate';
import type { Reading } from '../../model';
import { isTooDeep, MAX_STACK_DEPTH, type StackTree, stackKey } from '../../stack';
import { lineNumberOf } from '../../syntax';
import { type Diagnostic, errorIf, type Finding, type Rule } from '../rule';
import { runRules } from '../run-rules';
import { childStack, type Instance, Subject } from '../subject';

/** What checking a nested stack is charged: for its text and the values passed to it, and for its resources. */
const COST_PER_CHARACTER = 16;
const COST_PER_RESOURCE = 8192;

/** What was found in each nested stack of a tree, by all that it was given. */
const checked = new WeakMap<StackTree, Map<string, readonly Diagnostic[]>>();

/** Applies the given rules inside each nested template, and reports on the resource that uses it. */
export function nestedTemplate(rules: () => readonly Rule[]): Rule {
  return {
    id: 'nested-template',
    summary: 'A fault inside a nested template.',
    *check(subject) {
      for (const instance of subject.instances) {
        for (const finding of faultsInside(instance, rules())) {
          const severity = errorIf(finding.severity === 'error' && instance.rigour !== 'none');
          yield { ...finding, severity, path: instance.typePath };
        }
      }
    },
  };
}

function faultsInside(instance: Instance, rules: readonly Rule[]): Omit<Finding, 'path'>[] {
  const { branch, depth, members } = instance;
  const { reading: child, file = '', isInline, isRemote } = branch.nestedTemplate ?? {};
  if (isRemote && isTooDeep(branch))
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
  instance: Instance,
  rules: readonly Rule[],
  child: Reading,
  file: string,
): Omit<Finding, 'path'>[] {
  if (child.status === 'empty')
    return [{ severity: 'error', message: `${file} is empty. Write a template in it.` }];
  if (child.status !== 'template') {
    const text = instance.branch.nestedTemplate?.text ?? '';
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
  // Even the key reads through all that is passed.
  const passed = sizeOf(stack.nesting.given);
  if (!budget.affords(passed)) return [{ severity: 'warning', message: unchecked }];
  const key = stackKey(stack);
  if (!children.has(key)) {
    const cost =
      (child.document.text.length + passed) * COST_PER_CHARACTER +
      child.template.resources.size * COST_PER_RESOURCE;
    if (!budget.affords(cost)) return [{ severity: 'warning', message: unchecked }];
    children.set(key, runRules(rules, new Subject(child.document, stack)));
  }
  return summarise(file, children.get(key) ?? []);
}

/** The first error, warning and missing file each stand for the rest, which the child's own analysis shows. */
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
