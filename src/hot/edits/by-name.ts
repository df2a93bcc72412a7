import { allNodes, buildGraph } from '../graph';
import { EditRefused, parameterNamedBy, type Section, type Template } from '../model';
import { stackOf } from '../stack';
import { connect, type Endpoint } from './connect';
import type { Intent } from './intent';
import { remove } from './remove';
import { rename } from './rename';

// Intents for scripts, which give a bare name where the page knows what is selected.

export function renameByName(from: string, to: string): Intent {
  return (draft) => rename(sectionOf(draft.template, from), from, to)(draft);
}

export function removeByName(name: string): Intent {
  return (draft) => remove(sectionOf(draft.template, name), [name])(draft);
}

export function connectByName(a: string, b: string): Intent {
  return (draft) => connect(endpoint(draft.template, a), endpoint(draft.template, b))(draft);
}

export function sectionOf(template: Template, name: string): Section {
  const sections = ['resources', 'parameters', 'conditions', 'outputs'] as const;
  const section = sections.find((candidate) => template[candidate].has(name));
  if (!section) throw new EditRefused(`There is no resource, parameter, condition or output named ${name}.`);
  return section;
}

/** A resource, or else what the canvas draws as a stand-in: a parameter or a literal name. */
function endpoint(template: Template, name: string): Endpoint {
  if (template.resources.has(name)) return { resource: name };
  const standIn = allNodes(buildGraph(stackOf(template))).find(
    ({ value }) => (parameterNamedBy(template, value) ?? value) === name,
  );
  if (standIn?.value !== undefined) return { role: standIn.role, value: standIn.value };
  throw new EditRefused(
    template.parameters.has(name)
      ? `No resource uses the parameter ${name} as a network, port or the like, so it cannot be wired.`
      : `There is no resource named ${name}.`,
  );
}
