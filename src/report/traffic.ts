import { groupBy } from '../hot/model';
import type { NetworkModel } from '../hot/network';
import {
  exposuresIn,
  type Flow,
  flowsIn,
  MAX_PAIRED_TIERS,
  portsText,
  sourceText,
  tiersIn,
} from '../hot/traffic';
import { noneIn } from './built';
import { paragraph, type Row, type Section, table } from './document';

/** The sections on what the internet can reach, and on what can pass inside the stack. */
export function trafficSections(model: NetworkModel): Section[] {
  const tierPaths = new Map(
    tiersIn(model).flatMap(({ path, devices }) => devices.map(({ key }) => [key, path])),
  );
  const exposures = exposuresIn(model).map((exposure) => [
    tierPaths.get(exposure.device.key) ?? exposure.device.key,
    portsText(exposure.ports),
    sourceText(exposure),
    exposure.doubt ?? '',
  ]);
  const flows = flowsIn(model);
  const tooMany = `They are not listed, since the stack has more than the limit of ${MAX_PAIRED_TIERS} different servers and load balancers.`;
  return [
    {
      heading: 'Exposure',
      blocks: [
        paragraph('What the cloud lets through from the internet:'),
        table(['To', 'Ports', 'From', 'Not sure, because'], distinct(exposures), noneIn(model)),
      ],
    },
    {
      heading: 'Flows',
      blocks: [
        paragraph('What the cloud lets through inside the stack:'),
        table(['From', 'To', 'Ports'], flowRows(flows ?? []), flows ? noneIn(model) : tooMany),
      ],
    },
  ];
}

/** The sources that reach a target on the same ports share a row, or an open stack would have a row for every pair. */
function flowRows(flows: readonly Flow[]): Row[] {
  const pairs = Array.from(
    groupBy(flows, ({ from, to }) => JSON.stringify([from.path, to.path])).values(),
    (some) => ({
      from: some[0]?.from.path ?? '',
      to: some[0]?.to.path ?? '',
      ports: [...new Set(some.map(({ ports, isSure }) => portsText(ports) + (isSure ? '' : ', perhaps')))],
    }),
  );
  return [...groupBy(pairs, ({ to, ports }) => JSON.stringify([to, ports])).values()].flatMap(
    (alike): Row[] =>
      alike[0] ? [[alike.map(({ from }) => from).join(', '), alike[0].to, alike[0].ports]] : [],
  );
}

function distinct(rows: readonly Row[]): Row[] {
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}
