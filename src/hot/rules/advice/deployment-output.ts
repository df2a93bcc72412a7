import { typeSchema } from '../../catalog';
import { isList } from '../../syntax';
import { roleOf } from '../queries/resources';
import type { Rule } from '../rule';
import { replaceFix } from '../suggest';
import { configOf, declaredNames } from './queries/software';

export const deploymentOutput: Rule = {
  id: 'deployment-output',
  summary: 'get_attr asks a deployment for an output that its config does not declare.',
  *check(context) {
    for (const { name, args, path } of context.calls) {
      if (name !== 'get_attr' || !isList(args)) continue;
      const [resource, attribute] = args;
      if (typeof resource !== 'string' || typeof attribute !== 'string') continue;
      const deployment = context.resources.get(resource);
      const config =
        deployment && roleOf(deployment) === 'deployment' ? configOf(context, deployment) : undefined;
      const outputs = config && declaredNames(config, 'outputs');
      if (!outputs) continue;
      const known = [...outputs, ...Object.keys(typeSchema(deployment?.builtinType)?.attributes ?? {})];
      if (known.includes(attribute)) continue;
      const suggestion = context.speller.suggest(
        attribute,
        known.filter((each) => !outputs.includes(each) || config.quote(each, ['outputs']) === each),
      );
      yield {
        severity: 'warning',
        message: `${config.name} declares no output ${attribute}, so ${resource} has no such attribute.${suggestion.text || ' Add it to the config’s outputs.'}`,
        path: [...path, name, 1],
        fix: replaceFix([...path, name, 1], suggestion),
      };
    }
  },
};
