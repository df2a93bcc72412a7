import { AliasTally } from './aliases';
import { ParsedMap } from './entries';
import { SyntaxFaultError } from './fault';
import type { Range } from './lines';
import { isLinked, moved, movedEntry, movedItem } from './moved';
import type { AliasNode, MapEntry, Member, Node } from './nodes';

/** The anchors of one text. They and their aliases must be met in the order in which they are written. */
export class Anchors {
  /** An anchor is null while its own content is being read. */
  private readonly nodes = new Map<string, Node | null>();
  private readonly aliased = new AliasTally();

  constructor(private readonly text: string) {}

  /** Makes the node at an offset, under its anchor if it has one. */
  around(anchor: string | undefined, offset: number, make: () => Node): Node {
    if (!anchor) return make();
    this.declare(anchor, offset);
    const node = make();
    this.nodes.set(anchor, node);
    return node;
  }

  /** Resolves an alias. `depth` is the number of maps and lists around the alias. */
  alias(name: string, { start, end }: Range, depth: number): AliasNode {
    const target = this.nodes.get(name);
    if (target === undefined)
      throw new SyntaxFaultError(
        'There is no anchor for this alias above it. Text that starts with * must be in quotes.',
        start,
        end,
      );
    if (target === null) throw new SyntaxFaultError('This alias stands inside its own anchor.', start, end);
    this.aliased.add(target.data, { start, end }, depth);
    return { kind: 'alias', name, target, data: target.data, start, end };
  }

  /**
   * An entry of an earlier text, moved by a distance, with its anchors declared and its aliases looked up
   * again. Whatever still holds the same values keeps its data.
   */
  relink(entry: MapEntry, by: number, depth: number): MapEntry {
    const key = this.relinkNode(entry.key, by, depth);
    if (key.data !== entry.key.data)
      throw new SyntaxFaultError('The anchor of this key has changed.', key.start);
    return movedEntry(entry, by, key, this.relinkNode(entry.value, by, depth));
  }

  private relinkNode(node: Node, by: number, depth: number): Node {
    const [start, end] = [node.start + by, node.end + by];
    if (node.kind === 'alias') return this.alias(node.name, { start, end }, depth);
    if (!isLinked(node)) return by === 0 ? node : moved(node, by);
    return this.around(node.anchor, start, () => {
      if (node.kind === 'scalar') return moved(node, by);
      const { flow, anchor } = node;
      if (node.kind === 'map') {
        const members = node.members.map((entry) => this.relink(entry, by, depth + 1));
        const kept = holdSameData(members, node.members) ? node.data : undefined;
        return new ParsedMap(members, flow, { start, end }, anchor, kept);
      }
      const members = node.members.map((item) =>
        movedItem(item, by, this.relinkNode(item.value, by, depth + 1)),
      );
      const data = holdSameData(members, node.members) ? node.data : members.map(({ value }) => value.data);
      return { kind: 'list', flow, members, data, anchor, start, end };
    });
  }

  private declare(name: string, offset: number): void {
    const start = this.text.lastIndexOf(`&${name}`, offset);
    const end = start + name.length + 1;
    if (!/^[\w-]+$/.test(name)) {
      throw new SyntaxFaultError('An anchor name may only have letters, digits, - and _.', start, end);
    }
    if (this.nodes.has(name))
      throw new SyntaxFaultError(
        'This anchor is defined twice. Text that starts with & must be in quotes.',
        start,
        end,
      );
    this.nodes.set(name, null);
  }
}

function holdSameData(members: readonly Member[], others: readonly Member[]): boolean {
  return members.every(({ value }, index) => Object.is(value.data, others[index]?.value.data));
}
