import { expect, test } from 'vitest';
import { featuresOf } from '../testing/features';
import { allTypes } from './catalog';
import { isGroup } from './kinds';

const PARAMETER_TYPES = { list: 'comma_delimited_list', map: 'json', integer: 'number', any: 'json' };

/** A resource for each property, which is set to a parameter with no value, and one with all set to attributes. */
function withUnknowns(type, { properties }) {
  const names = Object.keys(properties);
  const each = (make) => Object.fromEntries(names.map((name) => [name, make(name)]));
  const template = {
    heat_template_version: '2021-04-16',
    parameters: each((name) => ({ type: PARAMETER_TYPES[properties[name].type] ?? properties[name].type })),
    resources: {
      ...each((name) => ({ type, properties: { [name]: { get_param: name } } })),
      Source: { type: 'OS::Heat::None' },
      All: { type, properties: each(() => ({ get_attr: ['Source', 'value'] })) },
    },
  };
  return JSON.stringify(template, null, 1);
}

const IS_THOROUGH = Boolean(process.env.HOTPLATE_TRIALS);
const TYPES = [...allTypes()].filter(([type]) => IS_THOROUGH || isGroup(type));

test.each(TYPES)('every feature answers when the properties of %s are unknown', async (type, schema) => {
  const features = featuresOf(withUnknowns(type, schema), {}, IS_THOROUGH ? Infinity : 1);
  expect(features.analyse().graph.nodes.map(({ name }) => name)).toContain('All');
  for (const ask of Object.values(features)) await ask();
});
