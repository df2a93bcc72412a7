import { isMergeMap } from '../model';
import {
  beginsLine,
  blockEnd,
  type CollectionNode,
  children,
  columnOf,
  commentStart,
  type Data,
  type Document,
  type Habits,
  habitsOf,
  isCollection,
  isMap,
  lineStart,
  type MapEntry,
  type MapNode,
  type Member,
  type Node,
  renderFlow,
} from '../syntax';
import { MAX_CHARACTERS, TOO_LARGE } from './limits';
import { BuildError } from './messages';
import { Scaler } from './scale';
import type { ScalingScope } from './scale-groups';

/**
 * Scales a document by repeating its own text, so that each copy keeps its comments and formatting. `Scaler`
 * defines the correct result, and `merge` uses this text only if it parses to the same data.
 */
export function scaledText(document: Document, scope: ScalingScope): string {
  const { text, root } = document;
  const scaler = new TextScaler(text, habitsOf(document));
  return text.slice(0, root.start) + scaler.write(root, scope) + text.slice(endOf(text, root));
}

class TextScaler {
  private readonly anchored = new Set<Node>();

  constructor(
    private readonly text: string,
    private readonly habits: Habits,
  ) {}

  write(node: Node, scope: ScalingScope): string {
    const written = this.text.slice(node.start, node.end);
    // An alias to data that scaling changes is written out in full, since its anchor may be in another copy.
    if (node.kind === 'alias') return isAffected(node.data, scope) ? this.writeOut(node, scope) : written;
    if (node.kind === 'scalar') return renamed(written, node.data, scope);
    return node.kind === 'map' && isMergeMap(node.data)
      ? this.merged(node, scope)
      : this.members(node, scope);
  }

  private writeOut({ data }: Node, scope: ScalingScope): string {
    return renderFlow(new Scaler().scale(data, scope), this.habits);
  }

  private members(node: CollectionNode, scope: ScalingScope): string {
    const { text } = this;
    const members: readonly Member[] = node.members;
    const ends = members.map((member) => (node.flow ? member.end : blockEnd(text, member)));
    const gapBefore = (index: number): string =>
      index > 0 && index < members.length ? text.slice(ends[index - 1], members[index]?.start) : '';

    let body = '';
    for (const [index, member] of members.entries()) {
      const name = isEntry(member) ? member.name : member.value.data;
      const scopes = typeof name === 'string' ? scope.copiesOf(name).map((copy) => copy.scope) : [scope];
      const gap = gapBefore(index);
      const isSpaced = /\n[ \t]*\n/.test(gap + gapBefore(index + 1));
      for (const [copy, inner] of scopes.entries()) {
        if (copy === 0) body += body ? gap : gap.replace(/^\s*,?\s*/, '');
        else body += node.flow ? this.comma(member) : this.lineBreak(member, ends[index - 1], isSpaced);
        body += this.member(member, inner) + text.slice(endOf(text, member.value), ends[index]);
        if (body.length > MAX_CHARACTERS) throw new BuildError(TOO_LARGE, []);
      }
    }
    if (!body) return node.kind === 'map' ? '{}' : '[]';
    return text.slice(node.start, members[0]?.start) + body + text.slice(ends.at(-1), endOf(text, node));
  }

  private member(member: Member, scope: ScalingScope): string {
    const { value } = member;
    const keyEnd = isEntry(member) ? member.key.end : member.start;
    const key = isEntry(member) ? renamed(this.text.slice(member.start, keyEnd), member.name, scope) : '';
    let lead = this.text.slice(keyEnd, value.start);
    // Heat's loader refuses an anchor that is written twice.
    if (this.anchored.has(value)) lead = lead.replace(/ ?&\S+/, '');
    else if (value.anchor !== undefined) this.anchored.add(value);
    const written = this.write(value, scope);
    const isEmptied = isBlock(value) && (written === '[]' || written === '{}');
    return key + (isEmptied ? `${lead.replace(/(?<!\s)\s+#.*/g, '').trimEnd()} ` : lead) + written;
  }

  /** Writes a `Merge::Map` as the list of its values. */
  private merged(node: MapNode, scope: ScalingScope): string {
    const map = node.members[0]?.value;
    if (map?.kind !== 'map') return this.writeOut(node, scope);
    const column = columnOf(this.text, node.start);
    const items = map.members.flatMap((entry, index) =>
      scope
        .outside()
        .copiesOf(entry.name)
        .map((copy) => {
          const value = this.write(entry.value, copy.scope);
          return map.flow ? value : this.item(entry, value, column, map.members[index - 1]);
        }),
    );
    if (!map.flow && items.length > 0) return items.join(`\n${' '.repeat(column)}`);
    const beside = map.flow ? this.text.slice(node.end, endOf(this.text, node)) : '';
    return `[${items.join(', ')}]${beside}`;
  }

  /** Writes a map entry's value as a list item whose dash is at `column`, keeping the entry's comments. */
  private item(entry: MapEntry, value: string, column: number, previous: MapEntry | undefined): string {
    const { text } = this;
    const dash = '-'.padEnd(this.habits.dashWidth);
    const shift = isBlock(entry.value)
      ? column + dash.length - columnOf(text, entry.value.start)
      : column - columnOf(text, entry.start);
    const whole = value + text.slice(endOf(text, entry.value), blockEnd(text, entry));
    const moved = whole.replace(/\n( *)(?=.)/g, (_, margin: string) =>
      '\n'.padEnd(1 + margin.length + shift),
    );
    const top = commentStart(text, entry.start, previous ? blockEnd(text, previous) : -1);
    const comments = `${text.slice(top, entry.start)}${text.slice(entry.key.end, entry.value.start)}`;
    return [...(comments.match(/#.*/g) ?? []), dash + moved].join(`\n${' '.repeat(column)}`);
  }

  private comma({ start }: Member): string {
    return beginsLine(this.text, start) ? `,\n${this.text.slice(lineStart(this.text, start), start)}` : ', ';
  }

  /** Returns the text between two copies in a block, which repeats the comments above the member. */
  private lineBreak({ start }: Member, previousEnd: number | undefined, isSpaced: boolean): string {
    const { text } = this;
    const margin = beginsLine(text, start)
      ? text.slice(commentStart(text, start, previousEnd ?? -1), start)
      : ' '.repeat(columnOf(text, start));
    return (isSpaced ? '\n\n' : '\n') + margin;
  }
}

/** Returns a key or scalar as it is written, but with the index of the current copy in place of its 0. */
function renamed(written: string, data: Data, scope: ScalingScope): string {
  if (typeof data !== 'string') return written;
  const group = scope.groupOf(data);
  const [copy] = scope.copiesOf(data);
  if (group === undefined || !copy) return written;
  const prefix = copy.text.slice(0, copy.text.length - data.length + group.length + 1);
  return written.replace(`${group}0`, () => prefix);
}

function isAffected(data: Data, scope: ScalingScope): boolean {
  if (typeof data === 'string') return scope.groupOf(data) !== undefined;
  return (
    isMergeMap(data) ||
    children(data).some(
      ([step, child]) => (isMap(data) && isAffected(step, scope)) || isAffected(child, scope),
    )
  );
}

function isEntry(member: Member): member is MapEntry {
  return 'key' in member;
}

function isBlock(node: Node): node is CollectionNode {
  return isCollection(node) && !node.flow;
}

/** Returns the end of a node. For a block collection, that includes its trailing comments. */
function endOf(text: string, node: Node): number {
  const last = isBlock(node) ? node.members.at(-1) : undefined;
  return last ? blockEnd(text, last) : node.end;
}
