import { entryOf } from '../../evaluate';
import { asCall } from '../../model';
import { at, isMap } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import type { Fix, Rule } from '../rule';

const FORMAT = 'user_data_format';
const NEEDED = 'SOFTWARE_CONFIG';

export const deploymentTarget: Rule = {
  id: 'deployment-target',
  summary: 'A server is not set up to take software deployments.',
  *check(context) {
    const { resources, template, stack } = context;
    for (const instance of resources.values()) {
      const { role, checkLevel } = instance;
      if (checkLevel === 'none' || (role !== 'deployment' && role !== 'server')) continue;
      const values = instance.validated?.values;

      const name = role === 'deployment' ? values?.server : undefined;
      const server =
        typeof name === 'string' && stack.evaluator.isEnabled(name) ? resources.get(name) : undefined;
      const format = server?.validated?.values[FORMAT];
      if (server && typeof format === 'string' && format !== '' && format !== NEEDED) {
        const message = `${server.name} cannot take deployments: its ${FORMAT} is ${server.quote(format, [FORMAT])}. Set it to ${NEEDED}.`;
        yield {
          severity: 'error',
          message,
          path: instance.pathOf(['server']),
          fix: setFormat(context, server),
        };
      }

      if (role !== 'server' || values?.[FORMAT] !== NEEDED) continue;
      const metadata = ['resources', instance.name, 'metadata'];
      if (entryOf(stack.validation.resolve(at(template.data, ...metadata)), 'deployments') !== undefined) {
        const message = `With ${NEEDED}, Heat keeps the key deployments for itself. Rename it.`;
        yield { severity: 'error', message, path: [...metadata, 'deployments'], onKey: true };
      }
    }
  },
};

function setFormat({ template }: RuleContext, server: CheckedResource): Fix | undefined {
  const properties = at(template.data, ...server.path, 'properties');
  if (!isMap(properties) || asCall(properties, template.version) || isMap(properties[FORMAT]))
    return undefined;
  const changes = [{ op: 'set', path: [...server.path, 'properties', FORMAT], value: NEEDED }] as const;
  return { label: `Set ${FORMAT} of ${server.name} to ${NEEDED}`, changes, risk: 'changes-stack' };
}
