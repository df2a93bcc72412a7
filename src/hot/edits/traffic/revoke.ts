/** Takes away the rules behind an arrow of the Traffic layer. */
import { kindOf } from '../../kinds';
import { asCall, EditRefused } from '../../model';
import { networkInCloud, type Source } from '../../network';
import type { Stack } from '../../stack';
import { at, isList, isMap, type Refusal, refuse } from '../../syntax';
import { exposureText, flowText, trafficChanges } from '../../traffic';
import { counted } from '../../words';
import type { StackEdit } from '../pass-between-files';
import { remove } from '../remove';
import { StackDraft, type StackEdited } from '../stack-draft';

/** `rules` are the places of ingress rules. The side effects list all that they allowed, the arrow included. */
export function revoke(top: Stack, text: string, rules: readonly Source[]): StackEdited | Refusal {
  const draft = new StackDraft(top, text);
  try {
    const distinct = [
      ...new Map(rules.map((rule) => [JSON.stringify([rule.file, rule.path]), rule])).values(),
    ];
    if (distinct.length === 0)
      throw new EditRefused(
        'No written rule allows that. It comes from a listener, a default, or port security being off.',
      );
    // Later entries of a list go first, so that the positions of the others stay as they are.
    const lastFirst = distinct.sort((a, b) => (Number(b.path.at(-1)) || 0) - (Number(a.path.at(-1)) || 0));
    draft.apply(lastFirst.map((rule) => removalOf(draft, rule)));
    const { closed, noLongerExposed } = trafficChanges(networkInCloud(top), draft.model);
    const sideEffects = [
      ...noLongerExposed.map((each) => `It closes ${exposureText(each)}.`),
      ...closed.map((flow) => `It stops ${flowText(flow)}.`),
    ];
    return {
      ok: true,
      texts: draft.texts,
      label: `Removes ${counted(distinct.length, 'security rule')}`,
      sideEffects,
      stack: draft.top,
    };
  } catch (error) {
    if (error instanceof EditRefused) return refuse(error.message);
    throw error;
  }
}

function removalOf(draft: StackDraft, rule: Source): StackEdit {
  const resource = draft.resourceAt(rule);
  const { stack } = resource;
  const { data, version } = stack.template;
  const written = at(data, ...rule.path);
  const isEntry = isList(at(data, ...rule.path.slice(0, -1))) && rule.path.at(-2) === 'rules';
  if (isEntry && isMap(written) && !asCall(written, version))
    return { stack, write: (each) => each.removeAndPrune(rule.path, 2) };
  if (kindOf(resource.builtinType).role === 'security-rule' && !resource.isMember)
    return { stack, write: (each) => void remove('resources', [resource.name])(each) };
  throw new EditRefused(
    `A function or a group makes the rule in ${resource.resource}, so remove it in the YAML of ${rule.file}.`,
  );
}
