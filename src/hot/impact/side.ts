import { isKnown, pythonText, type Stack, type Value } from '../evaluate';
import { children, isScalar } from '../syntax';
import { type Level, TemplateLevel } from './level';
import { openResource } from './open';
import type { Closure, Resource } from './resource';

/** A hundred times what Heat allows a stack by default. Past it, nested stacks and groups are not opened. */
export const MAX_RESOURCES = 100_000;

export type Assumed = 'parameter' | 'file' | 'type';

/** The tree of stacks before the update, or the one after it. */
export class Side {
  readonly root: TemplateLevel;
  /** What is not known, and is taken to be the same on the other side. */
  readonly assumed: Readonly<Record<Assumed, Set<string>>> = {
    parameter: new Set(),
    file: new Set(),
    type: new Set(),
  };
  private readonly secrets = new Set<string>();
  private room = MAX_RESOURCES;

  constructor(
    { template, tree, nesting }: Stack,
    /** Only the side after the update has one. */
    readonly before?: Side,
  ) {
    this.root = this.admit(new TemplateLevel(this, template, tree, nesting, undefined, before?.root));
  }

  assume(what: Assumed, name: string): void {
    this.assumed[what].add(name);
  }

  open(resource: Resource): Level | Closure | undefined {
    return openResource(resource);
  }

  /** Takes room for the resources of one more stack. */
  hasRoomFor(count: number): boolean {
    this.room -= count;
    return this.room >= 0;
  }

  /** Learns the values of a stack's secret parameters. */
  admit(level: TemplateLevel): TemplateLevel {
    const { secrets, evaluator } = level.stack;
    for (const name of level.template.parameters.keys())
      if (secrets.hasParameter(name)) this.hide(evaluator.parameter(name) ?? '');
    return level;
  }

  /** Secrets are also known by value, since one can come back out of a resource or a nested stack as an attribute. */
  hide(value: Value): void {
    if (!isKnown(value) || value === '') return;
    if (isScalar(value)) this.secrets.add(pythonText(value));
    for (const [, part] of children(value)) this.hide(part);
  }

  /** Whether a text holds a secret of either side, or a part of one. */
  reveals(text: string): boolean {
    const isTelling = (secret: string): boolean =>
      text.includes(secret) || (text.length > 3 && secret.includes(text));
    return [...this.secrets].some(isTelling) || this.before?.reveals(text) === true;
  }
}
