import { describe, expect, test } from 'vitest';
import { corpus } from '../../testing/corpus';
import { toLf } from '../files';
import { type Node, parse, visit } from '../syntax';
import { parseTolerant } from './parse-tolerant';

describe('in real templates', () => {
  /** Each key and each value of one line, with its place. */
  function words(text, root: Node) {
    const found: string[] = [];
    visit(root, (node) => {
      if (node.kind === 'map') found.push(...node.members.map(({ name, key }) => `${key.start} ${name}:`));
      const source = text.slice(node.start, node.end);
      if (node.kind === 'scalar' && /^[^\n]+$/.test(source)) found.push(`${node.start} ${source}`);
    });
    return found.join('\n');
  }

  test('finds the same words as the parser', { timeout: 120_000 }, () => {
    const differing = corpus().filter((entry) => {
      const text = toLf(entry.text);
      const parsed = parse(text);
      return parsed.ok && words(text, parsed.document.root) !== words(text, parseTolerant(text).root);
    });
    expect(differing.map(({ path }) => path)).toEqual([]);
  });
});
