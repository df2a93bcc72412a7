import { test } from 'vitest';
import { finds } from '../../../testing/rules';

const TEMPLATE = `
  parameters:
    given: {type: string}
    shared: {type: string}
    typed: {type: string}
    optional: {type: string, default: ''}
    ‸lacking: {type: string}`;
const launch = (text) => ({
  environments: ['e.yaml'],
  files: { 'e.yaml': text },
  clientParameters: { typed: '' },
});

test('marks what neither the environments nor -P give', () => {
  finds(
    'unset-parameter',
    TEMPLATE,
    launch('parameters: {given: a, lacking: null}\nparameter_defaults: {shared: b}'),
  );
});

test.each([{}, launch('parameters: [')])('marks nothing without a readable environment', (options) => {
  finds('unset-parameter', TEMPLATE.replace('‸', ''), options);
});
