import { findVersion, type TemplateVersion, VERSIONS } from '../catalog';
import { displayPath, read, readTemplate } from '../model';
import { type Diagnostic, diagnose } from '../rules';
import { explicitDependencies, type Launch, Stack } from '../stack';
import {
  applyChanges,
  at,
  children,
  type Document,
  equal,
  lineNumberOf,
  memberAt,
  type Path,
} from '../syntax';
import { applySteps } from './apply';
import { type Obstacle, UpgradePlan } from './plan';
import { propertyRenames, safeRenames } from './properties';

export interface UpgradeMessage {
  /** In the text as it was given, counted from 1. */
  readonly line: number | undefined;
  readonly text: string;
}

export type Upgrade =
  | {
      readonly ok: true;
      readonly text: string;
      readonly rewritten: readonly UpgradeMessage[];
      /** What is left as it is although it is outdated. */
      readonly advice: readonly UpgradeMessage[];
    }
  | { readonly ok: false; readonly obstacles: readonly UpgradeMessage[] };

const OUTDATED_RULES = ['deprecated-name', 'retired-type'];

/** The text, which has LF line ends, at a version no older than its own. All of it is converted, or none. */
export function upgrade(text: string, version: string, launch: Launch = {}): Upgrade {
  const reading = read(text);
  if (reading.status === 'empty') return stopped('The template is empty.');
  if (reading.status !== 'template') return stopped(reading.message, lineNumberOf(text, reading.range.start));
  const { document, template } = reading;
  const versionLine = lineOf(document, ['heat_template_version']);
  const target = findVersion(version);
  if (!target)
    return stopped(
      `Heat has no template version ${version}. Use one of ${VERSIONS.map(({ date }) => date).join(', ')}.`,
    );
  if (!findVersion(at(template.data, 'heat_template_version')))
    return stopped(
      'This template names no version that Heat has, so there is no telling what it means now.',
      versionLine,
    );
  if (target.date < template.version.date)
    return stopped(
      `This template is at ${template.version.date}, which is newer than ${target.date}.`,
      versionLine,
    );
  return new Upgrader(document, Stack.root(template, launch), target).to(version);
}

function stopped(text: string, line?: number): Upgrade {
  return { ok: false, obstacles: [{ line, text }] };
}

/** The line of as much of a path as is written. */
function lineOf(document: Document, path: Path): number | undefined {
  const member = memberAt(document.root, path);
  if (member) return lineNumberOf(document.text, member.start);
  return path.length > 1 ? lineOf(document, path.slice(0, -1)) : undefined;
}

class Upgrader {
  private readonly diagnostics: readonly Diagnostic[];

  constructor(
    private readonly document: Document,
    private readonly stack: Stack,
    private readonly target: TemplateVersion,
  ) {
    this.diagnostics = diagnose(document, stack);
  }

  to(version: string): Upgrade {
    const { steps, obstacles, newCalls } = new UpgradePlan(this.stack, this.target);
    // Where Heat refuses the plain map, its author meant the function, and there is no meaning to keep.
    const silent = newCalls.filter(({ path }) => !this.isRefused(path));
    if (obstacles.length + silent.length > 0) return this.refusal([...obstacles, ...silent]);

    const rewritten = applySteps(this.document, steps);
    const versioned =
      rewritten.ok && this.target !== this.stack.template.version
        ? applyChanges(rewritten.document, [{ op: 'set', path: ['heat_template_version'], value: version }])
        : rewritten;
    if (!versioned.ok) return stopped(versioned.reason, versioned.line);
    const differences = newCalls.length > 0 ? [] : this.differencesIn(versioned.document);
    if (differences.length > 0) return this.refusal(differences);

    const renames = propertyRenames(versioned.document, this.stackOf(versioned.document));
    const renamed = applyChanges(versioned.document, renames);
    if (!renamed.ok) return stopped(renamed.reason, renamed.line);
    const errors = this.errorsIn(renamed.document);
    if (errors.length > 0) return { ok: false, obstacles: errors };

    return {
      ok: true,
      text: renamed.document.text,
      rewritten: inOrder([
        ...steps.map(({ path, summary }) => this.remark(path, summary)),
        ...newCalls.map(({ path }) =>
          this.remark(path, `${displayPath(path)} becomes a call, which Heat refused as a plain map.`),
        ),
        ...renames.map(({ path, name }) => this.remark(path, `${path.at(-1)} becomes ${name}.`)),
      ]),
      advice: inOrder(
        this.diagnostics
          .filter(({ rule, fix }) => OUTDATED_RULES.includes(rule) && safeRenames(fix).length === 0)
          .map(({ line, message }) => ({ line, text: message })),
      ),
    };
  }

  private isRefused(path: Path): boolean {
    const { start = 0, end = 0 } = memberAt(this.document.root, path) ?? {};
    return this.diagnostics.some((one) => one.severity === 'error' && start <= one.start && one.start < end);
  }

  private stackOf(document: Document): Stack {
    return Stack.root(readTemplate(document.root.data), this.stack.tree.launch);
  }

  /** A safety check on the rewrites: every value that is known before and after has to be equal. */
  private differencesIn(document: Document): Obstacle[] {
    const upgraded = this.stackOf(document);
    const [before, after] = [this.stack.evaluator, upgraded.evaluator];
    const { resources, outputs } = before.template;
    const values = [
      ...[...resources.values()].flatMap(({ path, body }) =>
        children(at(body, 'properties')).map(([key]) => [...path, 'properties', key]),
      ),
      ...[...outputs.keys()].map((name) => ['outputs', name, 'value']),
    ].filter((path) => {
      const [was, is] = [before, after].map((side) => side.value(at(side.template.data, ...path)));
      return was !== undefined && is !== undefined && !equal(was, is);
    });
    const needs = explicitDependencies(upgraded);
    const waits = [...explicitDependencies(this.stack)].filter(
      ([name, needed]) => !equal([...needed.keys()].sort(), [...(needs.get(name)?.keys() ?? [])].sort()),
    );
    return [
      ...values.map((path) => ({ path, reason: `${displayPath(path)} would have another value.` })),
      ...waits.map(([name]) => ({
        path: ['resources', name],
        reason: `${name} would wait for other resources.`,
      })),
    ];
  }

  /** The result's errors, each on the original text's line for the same error, or else for its resource. */
  private errorsIn(document: Document): UpgradeMessage[] {
    const errors = diagnose(document, this.stackOf(document)).filter(({ severity }) => severity === 'error');
    return errors.map(({ message, resource }) => {
      const old = this.diagnostics.find((one) => one.message === message && one.resource === resource);
      const line =
        old?.line ?? (resource === undefined ? undefined : lineOf(this.document, ['resources', resource]));
      return { line, text: `Heat would refuse the result. ${message}` };
    });
  }

  private remark(path: Path, text: string): UpgradeMessage {
    return { line: lineOf(this.document, path), text };
  }

  private refusal(obstacles: readonly Obstacle[]): Upgrade {
    return { ok: false, obstacles: inOrder(obstacles.map(({ path, reason }) => this.remark(path, reason))) };
  }
}

/** Sorts messages by line, and drops the duplicates that aliases cause. */
function inOrder(remarks: readonly UpgradeMessage[]): UpgradeMessage[] {
  const distinct = new Map(remarks.map((remark) => [`${remark.line} ${remark.text}`, remark]));
  return [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
