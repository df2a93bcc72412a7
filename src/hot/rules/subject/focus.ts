import type { Entries } from '../../evaluate';
import { type Reference, type Resource, referencesAmong, referencesIn, type Section } from '../../model';
import type { Data, Entry, MapNode, Node, Path, Step } from '../../syntax';
import type { Subject } from '.';
import { type CallSite, callsIn } from './calls';
import type { Instance } from './instance';

/**
 * The entries that a rule has to look at. At first that is all of them. After an edit it is those that may have
 * changed, and those in which the rule found something that cannot be kept: what was clean and is the same is still clean.
 *
 * So a rule may take what it checks from here if its findings lie in the entry that they are about, and if
 * whether there is one hangs only on what that entry can see (see `changedEntries`). Any other rule takes
 * what it checks from the subject, which is always right and only slower.
 */
export class Focus {
  private readonly known: { instances?: Instance[]; calls?: CallSite[]; references?: Reference[] } = {};
  private readonly members = new Map<MapNode, readonly Entry[]>();
  private readonly names: Readonly<Record<Section, readonly string[]>>;
  readonly parameters: readonly (readonly [string, Data])[];
  readonly resources: readonly Resource[];
  readonly outputs: readonly (readonly [string, Data])[];

  constructor(
    private readonly subject: Subject,
    /** It has the entries that are in any of these. Undefined stands for all. */
    private readonly among?: readonly Entries[],
  ) {
    const { parameters, resources, outputs } = subject.template;
    const select = (section: Section): string[] =>
      [...subject.template[section].keys()].filter((name) => this.has(section, name));
    const entries = <Item>(items: ReadonlyMap<string, Item>, names: readonly string[]): [string, Item][] =>
      names.map((name) => [name, items.get(name) as Item]);
    this.names = {
      parameters: select('parameters'),
      conditions: select('conditions'),
      resources: select('resources'),
      outputs: select('outputs'),
    };
    this.parameters = entries(parameters, this.names.parameters);
    this.resources = this.names.resources.flatMap((name) => resources.get(name) ?? []);
    this.outputs = entries(outputs, this.names.outputs);
  }

  /** The resources that have a type, and the members that their groups define. */
  get instances(): readonly Instance[] {
    if (!this.among) return this.subject.instances;
    this.known.instances ??= this.resources.flatMap(
      ({ name }) => this.subject.resources.get(name)?.withMembers() ?? [],
    );
    return this.known.instances;
  }

  get calls(): readonly CallSite[] {
    if (!this.among) return this.subject.calls;
    this.known.calls ??= callsIn(this.subject.stack, (section) => this.names[section]);
    return this.known.calls;
  }

  get references(): readonly Reference[] {
    if (!this.among) return referencesIn(this.subject.template);
    this.known.references ??= referencesAmong(this.subject.template, (section) => this.names[section]);
    return this.known.references;
  }

  /** Visits the nodes that count, without following aliases. The path is reused, so copy it to keep it. */
  walk(visitor: (node: Node, path: Path) => void): void {
    const path: Step[] = [];
    const enter = (step: Step, node: Node): void => {
      path.push(step);
      visit(node);
      path.pop();
    };
    const visit = (node: Node): void => {
      visitor(node, path);
      if (node.kind === 'list')
        node.members.forEach(({ value }, index) => {
          enter(index, value);
        });
      if (node.kind !== 'map') return;
      (path.length === 1 ? this.membersOf(node, path[0]) : node.members).forEach((entry) => {
        if (node.isAsWritten || node.entries.get(entry.name) === entry) enter(entry.name, entry.value);
      });
    };
    visit(this.subject.document.root);
  }

  private membersOf(map: MapNode, section: Step | undefined): readonly Entry[] {
    const members = this.members.get(map) ?? map.members.filter(({ name }) => this.has(section, name));
    this.members.set(map, members);
    return members;
  }

  /** What is not a named entry is always in focus. */
  private has(section: Step | undefined, name: Step | undefined): boolean {
    if (!this.among || !isSection(section) || typeof name !== 'string') return true;
    for (const entries of this.among) if (entries[section].has(name)) return true;
    return false;
  }
}

export function isSection(step: Step | undefined): step is Section {
  return step === 'resources' || step === 'parameters' || step === 'outputs' || step === 'conditions';
}
