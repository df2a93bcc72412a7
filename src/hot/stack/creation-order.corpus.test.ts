import { describe, expect, test } from 'vitest';
import { corpus } from '../../testing/corpus';
import { read } from '../model';
import { creationOrder } from './creation-order';
import { implicitNeeds } from './implicit-dependencies';
import { Stack } from './stack';

describe('on the corpus', () => {
  test('every wait that real Heat keeps at creation goes to an earlier wave', () => {
    const judged = corpus().filter(({ valid, implicit, environments }) => valid && implicit && !environments);
    const late = judged.flatMap(({ path, text, generated, dependencies, implicit }) => {
      const stack = Stack.root(read(text).template, { parameters: generated });
      const { waves } = creationOrder(stack);
      const kept = implicit.filter(([from, to]) => implicitNeeds(stack, from, 'creation').includes(to));
      const holds = (name) => (wave) => wave.some((resource) => resource.path[0] === name);
      return [...dependencies, ...kept]
        .filter(([from, to]) => waves.findIndex(holds(from)) <= waves.findLastIndex(holds(to)))
        .map((edge) => `${path}: ${edge}`);
    });
    expect(judged.length).toBeGreaterThan(300);
    expect(late).toEqual([]);
  });
});
