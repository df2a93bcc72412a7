import {
  explicitDependencies,
  isKnown,
  MASK,
  type Nesting,
  PSEUDO_PARAMETERS,
  parameterType,
  parameterValue,
  type Tree,
  Unknown,
  type Value,
} from '../evaluate';
import type { Template } from '../model';
import { at, type Data, isList, wordOf } from '../syntax';
import type { GroupLevel } from './group-level';
import { attributeOf, idOf, ownId } from './outputs';
import { renamedParameters } from './renames';
import { Resource } from './resource';
import type { Side } from './side';
import { type Surroundings, SymbolicStack } from './symbolic';
import { call, symbol } from './terms';

/** One stack of a tree, on one side of the update. */
export type Level = TemplateLevel | GroupLevel;

export class TemplateLevel implements Surroundings {
  readonly kind = 'template';
  readonly stack: SymbolicStack;
  readonly path: string;
  /** The old names of its renamed parameters. */
  readonly renames: ReadonlyMap<string, string>;
  /** For each resource that may be created, those that it refers to. */
  readonly needs: ReadonlyMap<string, ReadonlyMap<string, unknown>>;
  private readonly made = new Map<string, Resource>();

  constructor(
    readonly side: Side,
    readonly template: Template,
    tree: Tree,
    nesting: Nesting,
    readonly owner: Resource | undefined,
    /** The stack that this one updates. */
    readonly previous: TemplateLevel | undefined,
  ) {
    this.path = nesting.path;
    this.stack = new SymbolicStack(template, tree, nesting, this);
    this.renames = previous ? renamedParameters(previous.stack, this.stack) : new Map();
    this.needs = explicitDependencies(this.stack);
  }

  get names(): string[] {
    return [...this.needs.keys()];
  }

  /** Undefined if there is none, or its condition is false. */
  resource(name: string): Resource | undefined {
    if (!this.made.has(name) && this.needs.has(name)) this.made.set(name, this.make(name));
    return this.made.get(name);
  }

  /** Each after those that it needs. */
  inOrder(): Resource[] {
    const [seen, order] = [new Set<string>(), new Set<string>()];
    const pending = this.names.reverse();
    for (let name = pending.at(-1); name !== undefined; name = pending.at(-1)) {
      if (seen.has(name)) order.add(pending.pop() ?? name);
      else for (const need of this.needs.get(name)?.keys() ?? []) if (!seen.has(need)) pending.push(need);
      seen.add(name);
    }
    return [...order].flatMap((name) => this.resource(name) ?? []);
  }

  /** Undefined if there is no such output. */
  output(name: string): Value | undefined {
    const body = this.template.outputs.get(name);
    if (body === undefined) return undefined;
    const { symbolic } = this.stack;
    const condition = symbolic.truth(at(body, 'condition') ?? true);
    if (condition === false) return null;
    const value = symbolic.resolve(at(body, 'value')) ?? null;
    if (this.stack.secrets.isIn(at(body, 'value'))) this.side.hide(value);
    return condition === true ? value : call('if', [condition, value, null], true);
  }

  parameter(name: string): Value {
    const definition = this.template.parameters.get(name);
    if (definition === undefined) {
      const isOwn = this.owner && PSEUDO_PARAMETERS.includes(name) && name !== 'OS::project_id';
      return call(name, isOwn ? [ownId(this.owner)] : [], true);
    }
    const type = parameterType(definition);
    const raw = this.stack.given(name) ?? this.stack.symbolic.resolve(at(definition, 'default')) ?? null;
    if (raw === null || this.stack.isWithheld(name)) {
      this.side.assume('parameter', this.quote(name));
      return symbol({
        kind: 'parameter',
        name: this.quote(name),
        key: `${type} ${this.renames.get(name) ?? name}`,
      });
    }
    if (!isKnown(raw)) return raw;
    const value = parameterValue(name, type, raw);
    return value instanceof Unknown ? call('misfit', [raw], true) : value;
  }

  idOf(name: string): Value {
    const resource = this.resource(name);
    return resource ? idOf(resource) : call('absent', [name]);
  }

  attribute(name: string, path: readonly Value[]): Value {
    const resource = this.resource(name);
    return resource ? attributeOf(resource, path) : call('absent', [name]);
  }

  facade(key: string): Value {
    const name = key.toLowerCase().replace(/_?policy$/, '_policy');
    return this.owner?.setting(name) ?? null;
  }

  missFile(path: string): void {
    this.side.assume('file', this.quote(path));
  }

  readOutsideFile(text: string): void {
    this.side.hide(text);
  }

  /** A name that its template writes, or the mask if that is a file outside the project. */
  quote(name: string): string {
    return this.stack.secrets.isOutside ? MASK : name;
  }

  private make(name: string): Resource {
    const { symbolic, nesting } = this.stack;
    const { type, body } = this.template.resources.get(name) ?? {};
    return new Resource(this, {
      name,
      type,
      registry: nesting.registry,
      listedAs: name,
      depth: nesting.depth,
      home: this,
      condition: symbolic.truth(at(body, 'condition') ?? true),
      written: ['resources', name, 'properties'],
      spelling: [type ?? null, at(body, 'depends_on') ?? null, conditionName(at(body, 'condition'))],
      setting: (key) => (key === 'depends_on' ? waitsFor(at(body, key)) : symbolic.resolve(at(body, key))),
    });
  }
}

function conditionName(written: Data | undefined): Value {
  return typeof written === 'string' ? written : written !== undefined;
}

function waitsFor(written: Data | undefined): Value {
  const names = isList(written) ? written : written ? [written] : [];
  return [...new Set(names.map(wordOf))].sort();
}
