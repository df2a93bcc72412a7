import { expect, test } from 'vitest';
import { a, edited, offers, propertiesOf, stack, wire } from '../../../testing/compose';

const deployments = (values = '{}', keys = '') =>
  stack({
    makes: a('config', 'outputs: [{name: token}]'),
    takes: a('config', 'inputs: [{name: url}, {name: token}]'),
    first: a('deployment', 'config: <makes>', keys),
    second: a('deployment', `config: <takes>, input_values: ${values}`),
  });
const passes = (input) => `Passes the output token of first to the input ${input} of second`;
const WAITS = ['Makes first wait for second', 'Makes second wait for first'];

test('each output is offered to each unset input, besides the waits', () => {
  expect(offers(deployments(), 'first', 'second')).toEqual([passes('token'), passes('url'), ...WAITS]);
  expect(offers(deployments('{token: x}'), 'first', 'second')).toEqual([passes('url'), ...WAITS]);
});

test('the wire writes input_values, from whichever end it is drawn', () => {
  for (const intent of [wire('first', 'second'), wire('second', 'first')])
    expect(propertiesOf(edited(deployments(), intent), 'second').input_values).toEqual({
      token: { get_attr: ['first', 'token'] },
    });
});

test('a cycle is not offered, and computed input_values leave the waits', () => {
  expect(offers(deployments('{}', 'depends_on: second'), 'first', 'second')).toBe(
    'first already waits for second.',
  );
  expect(offers(deployments('$values'), 'first', 'second')).toEqual(WAITS);
});
