import { describe, expect, test } from 'vitest';
import { templateOf } from '../../testing/compose';
import { askHeat, hasHeat } from '../../testing/oracle';
import { allTypes, isRetired } from '../catalog';
import { kindOf } from '../kinds';
import { addResource, connections, edit, tryIntent } from '.';

const TYPES = [...allTypes().keys()].filter((type) => !isRetired(type));
const hasCard = (type) => kindOf(type).role !== 'other';

/** Every wire that is more than a depends_on, between two fresh resources of which one has no card. */
function wires() {
  return TYPES.flatMap((source, index) => {
    const first = edit('', addResource(source));
    const template = templateOf(first.text);
    return TYPES.slice(index).flatMap((target) => {
      if (hasCard(source) && hasCard(target)) return [];
      const both = tryIntent(template, addResource(target)).draft.template;
      const second = [...both.resources.keys()][template.resources.size];
      const plans = connections(both, { resource: first.added[0] }, { resource: second }).plans;
      return plans
        .filter(({ onlyOrders }) => !onlyOrders)
        .map(({ label, intent }) => {
          const before = edit(first.text, addResource(target)).text;
          return {
            title: `${source} ${target}: ${label}`,
            alone: [first.text, edit('', addResource(target)).text],
            result: edit(before, intent),
          };
        });
    });
  });
}

/** An error that the oracle half blames on a value that it made up still counts. */
const errorIn = ({ error, unjudged }) =>
  error?.message ?? /^fails with a made-up value: (.*)/s.exec(unjudged)?.[1];

const WIRES = wires();

test('any two types can be added, and each wire between them can be written', () => {
  expect(WIRES.length).toBeGreaterThan(100);
  expect(WIRES.filter(({ result }) => !result.ok)).toEqual([]);
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('finds no error after a wire that it did not find before', () => {
    const texts = [...new Set(WIRES.flatMap(({ alone, result }) => [...alone, result.text]))];
    const verdicts = new Map(askHeat(texts).map(({ create }, index) => [texts[index], create]));
    // Heat stops at the first error, so each end is asked about alone.
    const worse = WIRES.flatMap(({ title, alone, result }) => {
      const [now, ...known] = [result.text, ...alone].map((text) => errorIn(verdicts.get(text)));
      return now === undefined || known.includes(now) ? [] : [`${title}: ${now}`];
    });
    expect(worse).toEqual([]);
  });
});
