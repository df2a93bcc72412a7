import { groupBy } from '../hot/model';
import type { NetworkModel } from '../hot/network';
import { exposuresIn, flowsIn, MAX_PAIRED_TIERS, portsText, sourceText, tiersIn } from '../hot/traffic';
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
  const pairs = groupBy(flows ?? [], ({ from, to }) => JSON.stringify([from.path, to.path]));
  const flowRows = [...pairs.values()].flatMap((some): Row[] => {
    const ports = some.map((flow) => portsText(flow.ports) + (flow.isSure ? '' : ', perhaps'));
    return some[0] ? [[some[0].from.path, some[0].to.path, [...new Set(ports)]]] : [];
  });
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
        table(['From', 'To', 'Ports'], flowRows, flows ? noneIn(model) : tooMany),
      ],
    },
  ];
}

function distinct(rows: readonly Row[]): Row[] {
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}
