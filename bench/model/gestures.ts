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
import { read } from '../../src/hot/model';
import { measure } from '../measure';
import type { Part } from '../part';
import type { Cell } from '../report';
import { FLEET } from '../stacks/shapes';
import { scatteredKeys } from '../stacks/typing';

const SIZES = [20, 100, 1000, 10_000];
const GOAL_SIZE = 1000;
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

export const gestures: Part = {
  name: 'model/gestures',
  title: 'edits, help and forms, each straight after a keystroke',
  async run({ report, clock }) {
    const rows = new Map<string, Cell[]>(Object.keys(ACTIONS).map((name) => [name, [name]]));
    for (const size of SIZES) {
      const next = scatteredKeys(FLEET.make(size - 1) + SPARE_NETWORK);
      new Analyser().analyse(next());
      const sampling = size > GOAL_SIZE ? { runs: 2 } : { warmUps: 5, runs: 20 };
      for (const [name, action] of Object.entries(ACTIONS)) {
        const time = await measure(clock, sampling, () => {
          // The last gesture is taken back first, which is no part of this one.
          read(next());
          const text = next();
          return () => action(text);
        });
        rows.get(name)?.push(time);
        if (size === GOAL_SIZE)
          report.goal({ what: name, bound: 'at most', limit: 100, unit: 'ms', measured: time.median });
      }
    }
    report.table(['Gesture', ...SIZES.map((size) => size.toLocaleString('en'))], [...rows.values()]);
  },
};
