/** Functions that make a stream out of nothing, which may be endless. */
import { isTrue } from '../comparison';
import { fail, unsupported } from '../errors';
import { inspected, isCollection, Stream, stream, YaqlSet, type YaqlValue } from '../objects';
import { nearQuota } from '../quotas';
import {
  ANY,
  BOOLEAN,
  COLLECTION,
  func,
  INDEX,
  INTEGER,
  LAMBDA,
  method,
  type Overload,
  optional,
} from '../signatures';

/** Up to this many items, the queue and the set of `generate` and `generateMany` fit yaql's memory quota. */
const SAFE_PENDING = 300;

function* counting(start: bigint, step: bigint, stop?: bigint): Iterable<YaqlValue> {
  for (let value = start; stop === undefined || (step > 0n ? value < stop : value > stop); value += step)
    yield value;
}

/** Returns a test that is true for each item the first time that it is met, or always if cycles are not looked for. */
function firstVisits(decycle: boolean): (item: YaqlValue) => boolean {
  const seen = new YaqlSet();
  return (item) => !decycle || (seen.size > SAFE_PENDING ? nearQuota() : seen.add(item));
}

const GENERATING = {
  producer: LAMBDA,
  selector: optional(LAMBDA, (item) => item),
  decycle: optional(BOOLEAN, false),
};

export const SEQUENCES: readonly Overload[] = [
  func('range', { stop: INTEGER }, ({ stop }) => new Stream(counting(0n, 1n, stop))),
  func('range', { start: INTEGER, stop: INTEGER, step: optional(INTEGER, 1n) }, ({ start, stop, step }) =>
    step === 0n ? fail('the step of range is zero') : new Stream(counting(start, step, stop)),
  ),
  func(
    'sequence',
    { start: optional(INTEGER, 0n), step: optional(INTEGER, 1n) },
    ({ start, step }) => new Stream(counting(start, step)),
  ),
  method('repeat', { value: ANY, times: optional(INDEX, -1) }, ({ value, times }) =>
    stream(function* () {
      for (let count = 0; times < 0 || count < times; count++) yield value;
    }),
  ),
  method('cycle', { collection: COLLECTION }, ({ collection }) =>
    stream(function* () {
      const seen: YaqlValue[] = [];
      for (const item of collection) {
        seen.push(item);
        yield item;
      }
      while (seen.length > 0) yield* seen;
    }),
  ),
  func(
    'generate',
    { initial: ANY, predicate: LAMBDA, ...GENERATING },
    ({ initial, predicate, producer, selector, decycle }) =>
      stream(function* () {
        const isNew = firstVisits(decycle);
        for (let item = initial; isTrue(predicate(item)) && isNew(item); item = producer(item))
          yield selector(item);
      }),
  ),
  func(
    'generateMany',
    { initial: ANY, ...GENERATING, depthFirst: optional(BOOLEAN, false) },
    ({ initial, producer, selector, decycle, depthFirst }) =>
      stream(function* () {
        const isNew = firstVisits(decycle);
        const pending = [initial];
        for (let item = pending.shift(); item !== undefined; item = pending.shift()) {
          if (!isNew(item)) continue;
          yield selector(item);
          const produced = inspected(producer(item));
          if (!isCollection(produced)) unsupported('a producer of generateMany that gives no collection');
          const children = [...produced];
          if (pending.length + children.length > SAFE_PENDING) nearQuota();
          pending.splice(depthFirst ? 0 : pending.length, 0, ...children);
        }
      }),
  ),
];
