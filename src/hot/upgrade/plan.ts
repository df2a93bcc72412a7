import { CONDITIONS_SINCE, type TemplateVersion } from '../catalog';
import { type Context, callIn } from '../evaluate';
import { displayPath, EditRefused, onlyEntry } from '../model';
import type { Stack } from '../stack';
import { at, type Change, changeData, children, type Data, isScalar, type Path } from '../syntax';
import { rewriteGroupPath } from './attributes';
import { rewriteRemoved } from './functions';
import type { Rewrite, RewriteSite } from './rewrite-site';

export interface UpgradeStep {
  /** The path of the call. It stays valid, because the calls around it are rewritten later. */
  readonly path: Path;
  readonly changes: readonly Change[];
  readonly summary: string;
  /** 0 if no call inside this one is rewritten, and otherwise one more than the highest round inside. */
  readonly round: number;
}

export interface Obstacle {
  readonly path: Path;
  readonly reason: string;
}

/** The keys of a resource or output that hold no functions. */
const LITERAL_KEYS: readonly unknown[] = ['type', 'description', 'depends_on'];

/** Works out, on data alone, every rewrite that a version calls for, and all that stands in its way. */
export class UpgradePlan {
  readonly steps: UpgradeStep[] = [];
  readonly obstacles: Obstacle[] = [];
  /** Maps that are plain data now, but that the target version would run as functions. */
  readonly newCalls: Obstacle[] = [];
  private data: Data;

  constructor(
    private readonly stack: Stack,
    private readonly target: TemplateVersion,
  ) {
    const { data, conditions } = stack.template;
    this.data = data;
    for (const [name, body] of conditions) this.visit(body, ['conditions', name], 'condition');
    for (const section of ['resources', 'outputs']) {
      for (const [name, body] of children(at(data, section))) {
        for (const [key, value] of children(body)) {
          const path = [section, name, key];
          if (key === 'condition' && section === 'outputs' && this.crosses(CONDITIONS_SINCE))
            this.obstacles.push({
              path,
              reason: `The condition of ${name} is ignored now, and would come into force.`,
            });
          if (!LITERAL_KEYS.includes(key))
            this.visit(value, path, key === 'condition' ? 'condition' : 'value');
        }
      }
    }
  }

  private crosses(date: string): boolean {
    return this.stack.template.version.date < date && date <= this.target.date;
  }

  /** Plans the rewrites within some data, inner calls first. Returns how many rounds they take. */
  private visit(original: Data, path: Path, context: Context): number {
    if (isScalar(original)) return 0;
    const obstaclesBefore = this.obstacles.length;
    const round = children(original).reduce(
      (most, [step, child]) => Math.max(most, this.visit(child, [...path, step], context)),
      0,
    );
    const call = onlyEntry(at(this.data, ...path));
    if (!call || !callIn(context, original, this.target)) return round;
    if (!callIn(context, original, this.stack.template.version)) {
      const reason = `${displayPath(path)} is a plain map now, but version ${this.target.date} would run it as ${call.name}. Rename its key, or give it a second one.`;
      this.newCalls.push({ path, reason });
      return round;
    }
    // What a call becomes depends on what those inside it have become.
    if (this.obstacles.length > obstaclesBefore) return round;

    try {
      const rewrite = this.rewrite({ ...call, path, original, stack: this.stack, target: this.target });
      if (!rewrite) return round;
      const { changes, becomes } = rewrite;
      this.data = changes.reduce(changeData, this.data);
      this.steps.push({ path, changes, summary: `${call.name} becomes ${becomes}.`, round });
      return round + 1;
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
      this.obstacles.push({ path: [...path, call.name], reason: error.message });
      return round;
    }
  }

  private rewrite(site: RewriteSite): Rewrite | undefined {
    const { name, args } = site;
    if (this.target.removed.has(name)) return rewriteRemoved(site);
    if (name === 'get_attr' && this.crosses('2014-10-16')) return rewriteGroupPath(site);
    if (name === 'repeat' && this.crosses('2017-09-01') && (at(args, 'permutations') ?? true) !== true)
      throw new EditRefused(
        'The permutations of this repeat is ignored now, and would come into force. Remove it first.',
      );
    return undefined;
  }
}
