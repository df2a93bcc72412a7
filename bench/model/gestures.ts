import { Analyser } from '../../src/hot/analyse';
import {
  addResource,
  connect,
  disconnect,
  edit,
  type Intent,
  remove,
  rename,
  setValue,
} from '../../src/hot/edits';
import { mayBeNeededBy, propertiesField, usedBy, waitsFor } from '../../src/hot/forms';
import { edgeId, resourceId } from '../../src/hot/graph';
import { completionsAt, hoverAt } from '../../src/hot/language';
import { forgetSketches } from '../../src/hot/language/sketch';
import { read } from '../../src/hot/model';
import { measureInTurns, type Sampling, type Trial } from '../measure';
import type { Part } from '../part';
import { type Cell, growth } from '../report';
import { FLEET } from '../stacks/shapes';
import { scatteredKeys } from '../stacks/typing';

const SIZES = [20, 100, 1000, 10_000];
const GOAL_SIZE = 1000;
const ROUNDS = 12;
const SPARE_NETWORK = '\n  spare:\n    type: OS::Neutron::Net\n';

/** Works on a text that is new to it, and throws if nothing comes of that. */
type Action = (text: string) => unknown;

function editing(intent: Intent): Action {
  return (text) => {
    const done = edit(text, intent);
    if (!done.ok) throw new Error(done.reason);
    // The store reads the result at once.
    return read(done.text);
  };
}

function expectSome<Answer>(answer: Answer | undefined): Answer {
  if (answer === undefined) throw new Error('A gesture had no answer.');
  return answer;
}

const ACTIONS: Readonly<Record<string, Action>> = {
  'Set a property': editing(setValue(['resources', 'node_1', 'properties', 'key_name'], 'admin')),
  'Add a server': editing(addResource('OS::Nova::Server')),
  'Wire a server to a network': editing(connect({ resource: 'node_1' }, { resource: 'spare' })),
  'Remove a wire': editing(disconnect(edgeId(resourceId('node_1'), resourceId('node_1_port')))),
  'Delete a server': editing(remove('resources', ['node_1'])),
  'Rename what every port uses': editing(rename('resources', 'firewall', 'guard')),
  'Complete a resource’s name': (text) =>
    expectSome(completionsAt(text, text.lastIndexOf('get_resource: ') + 'get_resource: '.length, 'asked')[0]),
  'Hover over a parameter': (text) => expectSome(hoverAt(text, text.lastIndexOf('get_param: ') + 12)),
  'Fill a port’s form': (text) => {
    const reading = read(text);
    const template = expectSome(reading.status === 'template' ? reading.template : undefined);
    const port = expectSome(template.resources.get('node_1_port'));
    return [
      propertiesField(template, port),
      usedBy(template, 'resources', port.name),
      waitsFor(template, port),
      mayBeNeededBy(template, port.name),
    ];
  },
};

/** Each size has a template of its own, in which the keys go on from one gesture to the next. */
function trialsAt(size: number): (action: Action) => [Sampling, Trial] {
  const next = scatteredKeys(FLEET.make(size - 1) + SPARE_NETWORK);
  new Analyser().analyse(next());
  return (action) => [
    { warmUps: 1, runs: size > GOAL_SIZE ? 3 : 10 },
    () => {
      // The last gesture is taken back first, which is no part of this one.
      read(next());
      const text = next();
      // Whether an earlier sketch is near enough to reuse would depend on the size, and so spoil the growth.
      forgetSketches();
      return () => action(text);
    },
  ];
}

export const gestures: Part = {
  name: 'model/gestures',
  title: 'edits, help and forms, each straight after a keystroke',
  async run({ report, clock }) {
    const rows: Cell[][] = [];
    const trials = SIZES.map(trialsAt);
    for (const [name, action] of Object.entries(ACTIONS)) {
      const sides = trials.map((trial) => trial(action));
      const ten = sides.slice(-2, -1).map(([, trial]) => [{ runs: 3, together: 10 }, trial] as const);
      const times = await measureInTurns(clock, ROUNDS, [...sides, ...ten]);
      const [atGoal = 0, atLargest = 0, ofTen = 0] = times.slice(-3).map(({ median }) => median);
      rows.push([name, ...times, atLargest / (ofTen / 10), atLargest / atGoal]);
      report.goal({ what: name, bound: 'at most', limit: 100, unit: 'ms', measured: atGoal });
      report.goal(growth('Time', name.toLowerCase(), atLargest / (ofTen / 10)));
    }
    const sizes = SIZES.map((size) => size.toLocaleString('en'));
    report.table(['Gesture', ...sizes, 'Ten of 1,000', 'Growth', 'Against one of 1,000'], rows);
  },
};
