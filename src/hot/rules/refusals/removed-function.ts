import { findVersion } from '../../catalog';
import { PSEUDO_PARAMETERS } from '../../evaluate';
import type { Template } from '../../model';
import { at, wordOf } from '../../syntax';
import { type CallSite, CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';
import { renameFix } from '../suggest';

const INSTEAD: Readonly<Record<string, string>> = {
  'Fn::Replace': 'Use str_replace.',
  'Fn::Split': 'Use str_split.',
  'Fn::Select': 'Give get_param or get_attr a path, or str_split an index.',
  'Fn::Base64': 'Leave it out: Heat passes the text on as it is.',
  'Fn::GetAZs': 'Take the zones as a parameter.',
  'Fn::MemberListToMap': 'Take the map as a json parameter.',
  'Fn::ResourceFacade': 'Use resource_facade.',
};

export const removedFunction: Rule = {
  id: 'removed-function',
  summary: 'A function that the template’s version no longer has.',
  *check({ template, heatChecks, calls }) {
    // Such a template is read as the newest, which its author may not have meant.
    if (!findVersion(at(template.data, 'heat_template_version'))) return;
    for (const call of calls) {
      if (!template.version.removed.has(call.name)) continue;
      const path = [...call.path, call.name];
      const name = equivalentOf(template, call);
      // A Ref to a name that the template lacks could have meant a resource as well as a parameter.
      const isGuess =
        name === 'get_param' &&
        !template.parameters.has(wordOf(call.args)) &&
        !PSEUDO_PARAMETERS.includes(wordOf(call.args));
      yield {
        severity: errorIf(heatChecks.stageOf(call) >= CheckStage.validated),
        message: `${call.name} does not exist in version ${template.version.date}. ${name ? `Use ${name}.` : INSTEAD[call.name]}`,
        path,
        onKey: true,
        fix: renameFix(path, { name }, isGuess ? 'guess' : 'none'),
      };
    }
  },
};

/** The function that takes the same arguments and gives the same result. */
function equivalentOf({ resources }: Template, { name, args }: CallSite): string | undefined {
  if (name === 'Ref') return typeof args === 'string' && resources.has(args) ? 'get_resource' : 'get_param';
  return name === 'Fn::Join' ? 'list_join' : undefined;
}
