import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { canonicalJson } from '../../testing/canonical-json';
import { corpus } from '../../testing/corpus';
import { parse, visit } from '.';

describe('agrees with Heat', () => {
  test('on the data of every corpus template', () => {
    for (const { path, text, sha256 } of corpus()) {
      const parsed = parse(text);
      const hash = parsed.ok
        ? createHash('sha256').update(canonicalJson(parsed.document.root.data)).digest('hex')
        : undefined;
      expect.soft(hash, path).toBe(sha256);
    }
  });

  test('and the range of every one-line scalar holds its text', () => {
    for (const { path, text } of corpus().filter(({ sha256 }) => sha256)) {
      visit(parse(text).document.root, (node) => {
        const source = text.slice(node.start, node.end);
        const isSimple = node.style === 'plain' && typeof node.data === 'string';
        if (isSimple && !source.includes('\n') && source !== node.data) {
          expect.soft(source, path).toBe(node.data);
        }
      });
    }
  });
});
