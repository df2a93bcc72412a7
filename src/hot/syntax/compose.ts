import {
  type CST,
  isAlias,
  isMap,
  isSeq,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
  type Scalar as YamlScalar,
} from 'yaml';
import type { Anchors } from './anchors';
import { isScalar, type Scalar } from './data';
import { ParsedMap } from './entries';
import { SyntaxFaultError } from './fault';
import { lineEnd } from './lines';
import type { ListNode, MapEntry, MapNode, Member, Node, ScalarNode, ScalarStyle } from './nodes';
import { readJson, readPlain, readPlainKey, readTagged, scalarText } from './scalars';
import { checkDigits } from './size';

const CORE_TAG = 'tag:yaml.org,2002:';
const STYLES: Readonly<Record<string, ScalarStyle>> = {
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** Builds our nodes from `yaml`'s, giving scalars, aliases and merges the meaning they have in Heat. */
export class NodeBuilder {
  constructor(
    private readonly text: string,
    private readonly isJson: boolean,
    private readonly anchors: Anchors,
    /** How many maps and lists are open. */
    private depth = 0,
  ) {}

  /** `emptyAt` is where an omitted value would stand. */
  build(source: ParsedNode | null, emptyAt: number, context: { inFlow: boolean; isKey?: boolean }): Node {
    if (source === null) return { kind: 'scalar', style: 'plain', data: null, start: emptyAt, end: emptyAt };
    const [start, end] = source.range;
    if (isAlias(source)) return this.anchors.alias(source.source, { start, end }, this.depth);
    return this.anchors.around(source.anchor, start, () => {
      if (!isMap(source) && !isSeq(source)) return this.scalar(source, emptyAt, context);
      this.depth++;
      const collection = isMap(source) ? this.map(source, context.inFlow) : this.list(source);
      this.depth--;
      return collection;
    });
  }

  private scalar(
    source: YamlScalar.Parsed,
    emptyAt: number,
    context: { inFlow: boolean; isKey?: boolean },
  ): ScalarNode {
    const style = STYLES[source.type ?? ''] ?? 'plain';
    const isOmitted = source.range[0] === source.range[1] && !source.anchor && !source.tag;
    const start = isOmitted ? emptyAt : source.range[0];
    let end = isOmitted ? emptyAt : source.range[1];
    let content = source.source;

    if (style === 'literal' || style === 'folded') {
      if (/[\r\n]/.test(this.text.charAt(end - 1))) end -= this.text.startsWith('\r\n', end - 2) ? 2 : 1;
      else content = withoutInventedNewline(content, this.text.slice(start, end));
    } else if (style !== 'plain' && /[\u2028\u2029]/.test(this.text.slice(start, end))) {
      content = restoreSeparators(content, this.text.slice(start, end));
    }
    if (style === 'plain' && context.inFlow && content.startsWith(':')) {
      throw new SyntaxFaultError(
        'Inside brackets, a value that starts with : must be in quotes.',
        start,
        end,
      );
    }

    if (style === 'plain' || source.tag) checkDigits(content, start, end);
    const data = this.isJson
      ? readJson(this.text.slice(start, end))
      : scalarValue(content, style, source.tag, context.isKey === true);
    if (data === undefined) {
      const message = source.tag
        ? tagMessage(source.tag)
        : 'Heat cannot read this value unless it is in quotes.';
      throw new SyntaxFaultError(message, start, end);
    }
    return { kind: 'scalar', style, data, start, end, anchor: source.anchor };
  }

  private list(source: YAMLSeq.Parsed): ListNode {
    this.checkTag(source, 'seq');
    const flow = source.flow === true;
    const dashes =
      source.srcToken?.type === 'block-seq'
        ? source.srcToken.items.flatMap((item) => find(item.start, 'seq-item-ind') ?? [])
        : [];
    const members = source.items.map((item, index): Member => {
      const dash = dashes[index]?.offset;
      const lead = dash === undefined ? undefined : dash + 1;
      const value = this.build(item as ParsedNode, lead ?? source.range[0], { inFlow: flow });
      return { start: dash ?? this.startWithAnchor(value), lead, end: value.end, value };
    });
    const data = members.map((member) => member.value.data);
    return { kind: 'list', flow, members, data, anchor: source.anchor, ...extent(source, members) };
  }

  private map(source: YAMLMap.Parsed, inFlow: boolean): MapNode {
    this.checkTag(source, 'map');
    const flow = inFlow || source.flow === true;
    const members = source.items.map((pair) => this.entry(pair, flow));
    return new ParsedMap(members, flow, extent(source, members), source.anchor);
  }

  entry(pair: ParsedPair, inFlow: boolean): MapEntry {
    const colon = find(pair.srcToken?.sep, 'map-value-ind');
    const key = this.build(pair.key, colon?.offset ?? 0, { inFlow, isKey: true });
    if (!isScalar(key.data)) {
      const message = this.text.startsWith('{{', key.start - 1)
        ? 'Heat cannot read {{ … }}. Render the template first, or put the value in quotes.'
        : 'A key cannot be a list or a map.';
      throw new SyntaxFaultError(message, key.start, key.end);
    }
    const questionMark = find(pair.srcToken?.start, 'explicit-key-ind');
    if (colon && !questionMark) this.checkImplicitKey(key, colon.offset);
    const lead = colon && colon.offset + 1;
    const value = this.build(pair.value, lead ?? key.end, { inFlow });
    const start = questionMark?.offset ?? this.startWithAnchor(key);
    return { name: scalarText(key.data), key, lead, value, start, end: value.end };
  }

  private checkImplicitKey(key: Node, colon: number): void {
    if (key.start === colon) throw new SyntaxFaultError('A name is missing before this colon.', colon);
    if (!this.isJson && this.text.slice(key.start, colon).includes('\n')) {
      const message = 'A name and its colon must be on one line. Is a comma or a colon missing?';
      throw new SyntaxFaultError(message, key.start, lineEnd(this.text, key.start));
    }
  }

  private startWithAnchor(node: Node): number {
    return node.anchor ? this.text.lastIndexOf(`&${node.anchor}`, node.start) : node.start;
  }

  private checkTag({ tag, range }: YAMLMap.Parsed | YAMLSeq.Parsed, allowed: string): void {
    if (tag && tag !== '!' && tag !== CORE_TAG + allowed)
      throw new SyntaxFaultError(tagMessage(tag), range[0]);
  }
}

function scalarValue(
  content: string,
  style: ScalarStyle,
  tag: string | undefined,
  isKey: boolean,
): Scalar | undefined {
  if (tag && tag !== '!')
    return tag.startsWith(CORE_TAG) ? readTagged(tag.slice(CORE_TAG.length), content) : undefined;
  if (style !== 'plain' && !tag) return content;
  return isKey ? readPlainKey(content) : readPlain(content);
}

/** `yaml` ends a block scalar with a newline even when the file ends without one. */
function withoutInventedNewline(content: string, source: string): string {
  const lastLine = source.slice(source.lastIndexOf('\n') + 1);
  const isContent = /\S/.test(lastLine) || /[ \t]\n$/.test(content);
  return isContent ? content.replace(/\n$/, '') : content;
}

/** Unicode's line separators end a line like a newline, but inside quotes they are kept, not folded. */
function restoreSeparators(content: string, source: string): string {
  const gaps = source.match(/[ \t\n\u2028\u2029]+/g) ?? [];
  let index = 0;
  return content.replace(/[ \t\n]+/g, (gap) => gaps[index++]?.match(/[\u2028\u2029]/g)?.join('') ?? gap);
}

function extent(
  source: YAMLMap.Parsed | YAMLSeq.Parsed,
  members: readonly Member[],
): { start: number; end: number } {
  const [start, end] = source.range;
  if (source.srcToken?.type === 'flow-collection') return { start, end };
  return { start: members[0]?.start ?? start, end: members.at(-1)?.end ?? end };
}

function find(
  tokens: readonly CST.SourceToken[] | undefined,
  type: CST.SourceToken['type'],
): CST.SourceToken | undefined {
  return tokens?.find((token) => token.type === type);
}

/** YAML's own tags and CloudFormation's. Any other may be an unquoted password, so it is not named. */
const FAMILIAR_TAG =
  /^!(?:!(?:int|float|bool|null|str|map|seq|set|omap|pairs|binary|timestamp)|Ref|Sub|GetAtt|Join|Select|If|Equals|FindInMap|Base64|include)$/;

function tagMessage(tag: string): string {
  const written = tag.replace(CORE_TAG, '!!');
  return FAMILIAR_TAG.test(written)
    ? `Heat cannot read this value with the tag ${written}.`
    : 'Heat cannot read this value with its tag. Text that starts with ! must be in quotes.';
}
