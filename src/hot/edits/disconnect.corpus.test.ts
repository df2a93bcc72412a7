import { describe, expect, test } from 'vitest';
import { graphOf } from '../../testing/compose';
import { corpus } from '../../testing/corpus';
import { buildGraph } from '../graph';
import { EditRefused, read } from '../model';
import { Stack } from '../stack';
import { startsWith } from '../syntax';
import { disconnect, tryIntent } from '.';

describe('in the corpus', () => {
  test('a wire goes, and no resource changes but those that caused it', () => {
    let removed = 0;
    for (const { path, text } of corpus()) {
      const { template } = read(text);
      const edges = template ? graphOf(text).edges.filter(({ kind }) => kind !== 'implicit') : [];
      // A few from all over each template.
      for (const edge of edges.filter((_, index) => index % Math.ceil(edges.length / 6) === 0)) {
        const tried = tryIntent(template, disconnect(edge.id));
        if (tried instanceof EditRefused) {
          expect(tried.message, path).toMatch(/^This wire comes from inside a function/);
          continue;
        }
        const after = tried.draft.template;
        const changed = [...template.resources.values()].filter(
          ({ name, body }) => after.resources.get(name).body !== body,
        );
        expect(new Set(changed.map(({ name }) => name)), path).toEqual(
          new Set(edge.paths.map((cause) => cause[1])),
        );
        const left = buildGraph(Stack.root(after))
          .edges.filter(({ kind }) => kind !== 'implicit')
          .map(({ id }) => id);
        // A list entry that means nothing without the wire takes along what else it names.
        const entries = edge.paths
          .filter((cause) => typeof cause.at(-2) === 'number')
          .map((cause) => cause.slice(0, -1));
        const others = edges.filter(
          ({ id, paths }) =>
            id !== edge.id && !paths.every((cause) => entries.some((entry) => startsWith(cause, entry))),
        );
        expect(left, path).not.toContain(edge.id);
        expect(left, `${path}: ${edge.id}`).toEqual(expect.arrayContaining(others.map(({ id }) => id)));
        removed++;
      }
    }
    expect(removed).toBeGreaterThan(1000);
  });
});
