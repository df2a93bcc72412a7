import { expect, test } from 'vitest';
import { a, edited, offers, propertiesOf, stack, templateOf } from '../../../testing/compose';
import { connections } from '../../edits';

const deployments = (values = '{}', keys = '') =>
  stack({
    makes: a('config', 'outputs: [{name: token}]'),
    takes: a('config', 'inputs: [{name: url}, {name: token}]'),
    first: a('deployment', 'config: <makes>', keys),
    second: a('deployment', `config: <takes>, input_values: ${values}`),
  });
const passes = (input) => `Passes the output token of first to the input ${input} of second`;
const WAITS = ['Makes first wait for second', 'Makes second wait for first'];

test('each output is offered to each unset input, after the waits', () => {
  expect(offers(deployments(), 'first', 'second')).toEqual([...WAITS, passes('token'), passes('url')]);
  expect(offers(deployments('{token: x}'), 'first', 'second')).toEqual([...WAITS, passes('url')]);
});

test('the wire writes input_values, from whichever end it is drawn', () => {
  for (const [from, to] of [
    ['first', 'second'],
    ['second', 'first'],
  ]) {
    const { plans } = connections(templateOf(deployments()), { resource: from }, { resource: to });
    const { intent } = plans.find(({ label }) => label === passes('token'));
    expect(propertiesOf(edited(deployments(), intent), 'second').input_values).toEqual({
      token: { get_attr: ['first', 'token'] },
    });
  }
});

test('a cycle is not offered, and computed input_values leave the waits', () => {
  expect(offers(deployments('{}', 'depends_on: second'), 'first', 'second')).toBe(
    'first already waits for second.',
  );
  expect(offers(deployments('$values'), 'first', 'second')).toEqual(WAITS);
});
