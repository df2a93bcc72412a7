import type { ReactNode } from 'react';
import { counted } from '../../hot/words';
import { drawnSelection, pickWave, useStore } from '../../store';
import { Button } from '../kit/Button';
import { WaveMark } from './marks';
import type { ShownOrder } from './useCreationOrder';

/** Steps through the order of creation. A wave is the set of resources that Heat can create at the same time. */
export function WaveBar({ order }: { readonly order: ShownOrder }): ReactNode {
  const { waves, stuck, picked } = order;
  return (
    <section className="wave-bar floating" aria-label="Order of creation" data-covers="bottom">
      <span>Heat creates these in {counted(waves.length, 'wave')}</span>
      {waves.map((wave, index) => (
        <Button
          key={wave.names[0]}
          look="icon"
          aria-label={`Wave ${index + 1}`}
          aria-pressed={picked === index + 1}
          title={wave.names.join('\n')}
          onClick={() => pickWave(picked === index + 1 ? undefined : index + 1)}
        >
          {index + 1}
        </Button>
      ))}
      {stuck.length > 0 && (
        <span className="error-text" title={stuck.join('\n')}>
          A cycle holds up {counted(stuck.length, 'resource')}.
        </span>
      )}
      <DeploymentSequence order={order} />
    </section>
  );
}

/** The deployments on the selected server, in their order. */
function DeploymentSequence({ order: { deployments } }: { readonly order: ShownOrder }): ReactNode {
  const selected = useStore((state) => drawnSelection(state).nodes[0]);
  const shown = deployments.filter(({ nodes }) => selected !== undefined && nodes.includes(selected));
  if (deployments.length > 0 && shown.length === 0)
    return (
      <p className="deployment-sequence soft">Select a server that has deployments to read their order.</p>
    );
  return shown.map(({ server, steps }) => (
    <ol key={server} className="deployment-sequence" aria-label={`Deployments on ${server}`}>
      <li className="soft">On {server}:</li>
      {steps.map(({ wave, names }) => (
        <li key={wave}>
          <WaveMark wave={String(wave)} />
          {names.join(', ')}
        </li>
      ))}
    </ol>
  ));
}
