import { addResource, connect, connections, edit } from '../hot/edits';
import { buildGraph } from '../hot/graph';
import { typeFor } from '../hot/kinds';
import { read } from '../hot/model';
import { Stack } from '../hot/stack';

/** A template with the given resources, each a line of flow YAML, and any further sections. */
export function stack(resources, { version = '2021-04-16', ...sections } = {}) {
  const section = ([name, entries]) => [
    `${name}:`,
    ...Object.entries(entries).map(([key, body]) => `  ${key}: ${body}`),
  ];
  return [
    `heat_template_version: ${version}`,
    ...Object.entries({ ...sections, resources }).flatMap(section),
    '',
  ].join('\n');
}

/** A resource's body, for `stack`. In the properties, `<name>` is a `get_resource` and `$name` a `get_param`. */
export function a(roleOrType, properties = '', keys = '') {
  const type = /[:.]/.test(roleOrType) ? roleOrType : typeFor(roleOrType);
  const written = properties.replace(/<(\w+)>/g, '{get_resource: $1}').replace(/\$(\w+)/g, '{get_param: $1}');
  return `{${[`type: ${type}`, keys, written && `properties: {${written}}`].filter(Boolean).join(', ')}}`;
}

export function templateOf(text) {
  const reading = read(text);
  if (reading.status !== 'template') throw new Error(`Not a template: ${reading.message}\n${text}`);
  return reading.template;
}

export const graphOf = (text) => buildGraph(Stack.root(templateOf(text)));
export const bodyOf = (text, name) => templateOf(text).resources.get(name)?.body;
export const propertiesOf = (text, name) => bodyOf(text, name)?.properties;
export const ref = (name) => ({ get_resource: name });

/** Returns the text after these edits, and throws if one is refused. */
export function edited(text, ...intents) {
  return intents.reduce((current, intent) => {
    const result = edit(current, intent);
    if (!result.ok) throw new Error(`Refused: ${result.reason}\n${current}`);
    return result.text;
  }, text);
}

/** Returns one end of a wire: a string names a resource, and any other value is a stand-in. */
export const end = (thing) => (typeof thing === 'string' ? { resource: thing } : thing);
export const add = (role) => addResource(typeFor(role));
export const wire = (from, to) => connect(end(from), end(to));

/** Returns the labels of the possible connections, or the reason why there is none. */
export function offers(text, from, to) {
  const { plans, reason } = connections(templateOf(text), end(from), end(to));
  return plans.length > 0 ? plans.map(({ label }) => label) : reason;
}

const nameIn = (graph, id) => graph.nodes.find((node) => node.id === id).name;

/** The wires that the text causes, as `from kind to`, sorted. */
export function wiresOf(text) {
  const graph = graphOf(text);
  return graph.edges
    .filter(({ kind }) => kind !== 'implicit')
    .map(({ from, kind, to }) => `${nameIn(graph, from)} ${kind} ${nameIn(graph, to)}`)
    .sort();
}

/** The id of the wire between two nodes, given by their captions. */
export function wireId(text, from, to) {
  const graph = graphOf(text);
  const edge = graph.edges.find((edge) => nameIn(graph, edge.from) === from && nameIn(graph, edge.to) === to);
  if (!edge) throw new Error(`No wire from ${from} to ${to}`);
  return edge.id;
}
