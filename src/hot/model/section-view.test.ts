import { expect, test } from 'vitest';
import { SectionView } from './section-view';

const viewOf = (section) => new SectionView(section, (body, name) => ({ name, body }));

test('keeps the section’s order and its objects, whichever entry is asked for first', () => {
  const view = viewOf({ net: 1, port: 2, web: 3 });
  const web = view.get('web');
  expect([...view.keys()]).toEqual(['net', 'port', 'web']);
  expect([...view.values()].map(({ body }) => body)).toEqual([1, 2, 3]);
  expect([...view.keys()]).toEqual(['net', 'port', 'web']);
  expect(new Map(view).get('web')).toBe(web);
  expect(view.get('web')).toBe(web);
});

test('has only the names that are written', () => {
  const view = viewOf(JSON.parse('{"__proto__": null}'));
  expect([view.has('constructor'), view.get('constructor')]).toEqual([false, undefined]);
  expect(view.get('__proto__')).toEqual({ name: '__proto__', body: null });
  expect(view.size).toBe(1);
});

test.each([[undefined], [null], ['text'], [['list']]])('takes %j for an empty section', (section) => {
  expect([...viewOf(section)]).toEqual([]);
});
