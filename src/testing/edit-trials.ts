import { expect } from 'vitest';
import {
  addResource,
  connections,
  copyResources,
  declare,
  disconnect,
  edit,
  expose,
  extractParameter,
  groupParameter,
  pasteResources,
  reconnections,
  remove,
  rename,
  renameKey,
  setValue,
  tryIntent,
  unsetValue,
} from '../hot/edits';
import { allNodes, buildGraph } from '../hot/graph';
import { Stack } from '../hot/stack';
import { memberAt, nodeAt } from '../hot/syntax';
import { setVersion } from '../hot/upgrade';
import { differences, drop, isPlainMap, mentions, pathsIn, put, rekey, renamed, valueAt } from './plain-data';

/**
 * Each kind of edit: `targets` lists what in a template it can be tried on, and `trial` gives the intent
 * with either the `expected` data or a `check` of the result.
 */

const FRESH = 'zz_fresh';
const names =
  (section) =>
  ({ template }) => [...template[section].keys()];
const resources = (reading) =>
  names('resources')(reading).filter((name) => isPlainMap(reading.data.resources[name]));
const isGrouped = (data, name) =>
  mentions(data, 'parameters', name).some(([section]) => section === 'parameter_groups');
const isCall = (data) => isPlainMap(data) && Object.keys(data).length === 1;

/** The paths of each resource's top-level properties. */
const properties = (reading) =>
  resources(reading).flatMap((name) => {
    const written = reading.data.resources[name].properties;
    return isPlainMap(written)
      ? Object.keys(written).map((key) => ['resources', name, 'properties', key])
      : [];
  });

/** The paths of what is in a result and not in the original, which must otherwise be unchanged. */
function additions(data, result) {
  const filled = Object.fromEntries(
    Object.keys(result).map((key) => [key, data[key] ?? (result[key] && {})]),
  );
  const found = differences({ ...data, ...filled }, result);
  expect(found.filter(({ op, to }) => op !== 'add' || to.length !== 2)).toEqual([]);
  return found.map(({ to }) => to);
}

function commentsIn({ text, root }, path) {
  const { start, end } = memberAt(root, path);
  return text.slice(start, end).match(/(?<=\s)# .*/g) ?? [];
}

/** Recipes have their own tests. This trial checks only that the text holds exactly what the recipe planned. */
const asPlanned = ({ template }, intent) => ({
  intent,
  expected: tryIntent(template, intent).draft?.template.data,
});

const renaming = (section) => ({
  targets: names(section),
  trial: ({ data, text }, name) => ({
    intent: rename(section, name, FRESH),
    expected: renamed(data, section, name, FRESH),
    check(_, edited) {
      expect(edited.replaceAll(FRESH, name)).toBe(text);
      expect(edit(edited, rename(section, FRESH, name)).text).toBe(text);
    },
  }),
});

const removing = (section) => ({
  targets: names(section),
  trial: ({ data }, name) => ({
    intent: remove(section, [name]),
    check(result) {
      expect(result[section]?.[name]).toBeUndefined();
      // Any other difference must be the removal of something that referred to the entry.
      const causes = [[section, name], ...mentions(data, section, name)].map((path) => `${path.join('/')}/`);
      for (const { op, from } of differences(data, result)) {
        const isCaused = causes.some((cause) => cause.startsWith(`${from.join('/')}/`));
        expect({ op, isCaused }, from.join('.')).toEqual({ op: 'remove', isCaused: true });
      }
      expect(mentions(result, section, name).filter((path) => path[2] === 'depends_on')).toEqual([]);
    },
  }),
});

const endpointOf = ({ nature, name, role, value }) =>
  nature === 'resource' ? { resource: name } : value && { role, value };

/** Lists each way to move one end of a wire to a node of the same type, or from a stand-in to a new one. */
const wireMoves =
  (moved, kept) =>
  ({ template }) => {
    const graph = buildGraph(Stack.root(template));
    const nodes = new Map(allNodes(graph).map((node) => [node.id, node]));
    return graph.edges.flatMap((edge) => {
      const [old, stays] = [nodes.get(edge[moved]), endpointOf(nodes.get(edge[kept]))];
      if (edge.kind === 'implicit' || !stays) return [];
      const others =
        old.nature === 'stand-in'
          ? [{ role: old.role, value: FRESH }]
          : graph.nodes
              .filter(({ nature, type }) => nature === 'resource' && type === old.type)
              .filter(({ id }) => id !== edge.from && id !== edge.to)
              .map(endpointOf);
      return others.map((other) => [edge.id, stays, other]);
    });
  };

/** Moving a wire's end must change only names and keep each comment, unless its label announces more. */
function movedEnd(reading, move) {
  const [plan] = reconnections(reading.template, ...move).plans;
  if (!plan) return undefined;
  const names = [...reading.template.resources.keys()].sort((a, b) => b.length - a.length);
  const withoutNames = (text) => names.reduce((rest, name) => rest.replaceAll(name, ''), text);
  return {
    ...asPlanned(reading, plan.intent),
    check(_, edited) {
      expect(plan.label).toMatch(/^Changes /);
      if (plan.label.includes(', and ')) return;
      expect(edited.match(/(?<=\s)#.*/g)).toEqual(reading.text.match(/(?<=\s)#.*/g));
      if ('resource' in move[2]) expect(withoutNames(edited)).toBe(withoutNames(reading.text));
    },
  };
}

export const KINDS = {
  set: {
    targets: ({ data }) =>
      pathsIn(data).filter((path) => path.length > 1 && typeof valueAt(data, path) !== 'object'),
    trial: ({ data }, path) => ({ intent: setValue(path, 'no'), expected: put(data, path, 'no') }),
  },
  'set a script': {
    targets: properties,
    trial({ data }, path) {
      const value = {
        str_replace: { template: '#!/bin/sh\n\n  echo $a\n', params: { $a: { get_param: 'a' } } },
      };
      return { intent: setValue(path, value), expected: put(data, path, value) };
    },
  },
  'add key': {
    targets: (reading) => resources(reading).filter((name) => !isCall(reading.data.resources[name].metadata)),
    trial({ data }, name) {
      const path = ['resources', name, 'metadata', FRESH];
      return { intent: setValue(path, ['a', 1]), expected: put(data, path, ['a', 1]) };
    },
  },
  unset: {
    targets: properties,
    trial({ data }, path) {
      const isLast = Object.keys(valueAt(data, path.slice(0, -1))).length === 1;
      return { intent: unsetValue(path), expected: drop(data, isLast ? path.slice(0, -1) : path) };
    },
  },
  'add resource': {
    targets: () => ['OS::Nova::Server'],
    trial: ({ data }, type) => ({
      intent: addResource(type),
      check(result) {
        const added = additions(data, result).filter(([section]) => section !== 'parameters');
        expect(added.map((path) => valueAt(result, path).type)).toContain(type);
      },
    }),
  },
  connect: {
    targets: (reading) =>
      resources(reading).flatMap((name, index, all) => (index ? [[name, all[index - 1]]] : [])),
    trial(reading, [a, b]) {
      const [plan] = connections(reading.template, { resource: a }, { resource: b }).plans;
      return plan && asPlanned(reading, plan.intent);
    },
  },
  disconnect: {
    targets: ({ template }) =>
      buildGraph(Stack.root(template)).edges.flatMap(({ id, kind }) => (kind === 'implicit' ? [] : [id])),
    trial: (reading, id) => asPlanned(reading, disconnect(id)),
  },
  'move end': { targets: wireMoves('to', 'from'), trial: movedEnd },
  'move start': {
    targets: wireMoves('from', 'to'),
    trial(reading, move) {
      const [plan] = reconnections(reading.template, ...move).plans;
      return plan && asPlanned(reading, plan.intent);
    },
  },
  'rename resource': renaming('resources'),
  'rename parameter': renaming('parameters'),
  'rename condition': renaming('conditions'),
  'rename output': renaming('outputs'),
  'rename key': {
    targets: properties,
    trial: ({ data, text }, path) => ({
      intent: renameKey(path, FRESH),
      expected: rekey(data, path, FRESH),
      check: (_, edited) => expect(edited.replaceAll(FRESH, path.at(-1))).toBe(text),
    }),
  },
  'remove resource': removing('resources'),
  'remove parameter': removing('parameters'),
  'remove condition': removing('conditions'),
  'remove output': removing('outputs'),
  duplicate: {
    targets: resources,
    trial: ({ data, document, template }, name) => ({
      intent: pasteResources(copyResources(document, template, [name])),
      check(result, _, edited) {
        const [path, ...others] = additions(data, result);
        expect(others).toEqual([]);
        expect(valueAt(result, path)).toEqual(valueAt(renamed(data, 'resources', name, path[1]), path));
        expect(commentsIn(edited, path)).toEqual(commentsIn(document, ['resources', name]));
      },
    }),
  },
  'paste elsewhere': {
    targets: ({ neighbour }) => (neighbour ? resources(neighbour) : []),
    trial: ({ data, neighbour }, name) => ({
      intent: pasteResources(copyResources(neighbour.document, neighbour.template, [name])),
      check(result, _, edited) {
        const [path, ...others] = additions(data, result).filter(([section]) => section === 'resources');
        expect(others).toEqual([]);
        if (!nodeAt(edited.root, ['resources']).flow)
          expect(commentsIn(edited, path)).toEqual(commentsIn(neighbour.document, ['resources', name]));
        // The copy differs only where a name was taken, and the entries that it refers to are copied too.
        const original = neighbour.data.resources[name];
        const copy = valueAt(result, path);
        for (const { from } of differences(original, copy)) expect(valueAt(copy, from)).toMatch(/_\d+$/);
        for (const inner of pathsIn(original).filter((steps) => steps.at(-1) === 'get_param')) {
          const [was, is] = [original, copy].map((body) => [valueAt(body, inner)].flat()[0]);
          expect(result.parameters?.[is]?.type ?? 'none').toBe(
            neighbour.data.parameters?.[was]?.type ?? data.parameters?.[is]?.type ?? 'none',
          );
        }
      },
    }),
  },
  'extract parameter': {
    targets: (reading) =>
      properties(reading).filter((path) => typeof valueAt(reading.data, path) !== 'object'),
    trial({ data }, path) {
      const value = valueAt(data, path);
      const declared = put(data, ['parameters', FRESH], { type: typeof value, default: value });
      return { intent: extractParameter(path, FRESH), expected: put(declared, path, { get_param: FRESH }) };
    },
  },
  expose: {
    targets: resources,
    trial: ({ data }, name) => ({
      intent: expose(name, 'show'),
      check(result) {
        const added = additions(data, result).map((path) => [path[0], valueAt(result, path).value]);
        expect(added).toEqual([['outputs', { get_attr: [name, 'show'] }]]);
      },
    }),
  },
  'group parameter': {
    targets: (reading) => names('parameters')(reading).filter((name) => !isGrouped(reading.data, name)),
    trial: ({ data }, name) => ({
      intent: groupParameter(name, FRESH),
      expected: put(
        data,
        ['parameter_groups'],
        [...(data.parameter_groups ?? []), { label: FRESH, parameters: [name] }],
      ),
    }),
  },
  'set version': {
    targets: ({ template }) => (template.version.date >= '2016-10-14' ? ['2021-04-16'] : []),
    trial: ({ data }, version) => ({
      intent: setVersion(version),
      expected: put(data, ['heat_template_version'], version),
    }),
  },
  declare: {
    targets: ({ template }) => [
      ['parameters', { type: 'string' }],
      ['outputs', { value: '' }],
      ...(template.version.functions.has('if') ? [['conditions', true]] : []),
    ],
    trial: ({ data }, [section, blank]) => ({
      intent: declare(section, FRESH),
      expected: put(data, [section, FRESH], blank),
    }),
  },
};
