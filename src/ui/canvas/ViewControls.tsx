import { useReactFlow, useViewportStore } from '@xyflow/react';
import { ListOrdered, Map as MapIcon, Minus, Plus, Scan, WandSparkles } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { preferences } from '../../storage';
import { cueCanvas, tidyUp, toggleOrder, useStore } from '../../store';
import { Button, IconButton } from '../kit/Button';
import { REPEATABLE } from '../kit/repeated-input';
import { Minimap } from './Minimap';

export const ViewControls = memo(function ViewControls({
  hasNodes,
}: {
  readonly hasNodes: boolean;
}): ReactNode {
  const flow = useReactFlow();
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  const [showsMap, setShowsMap] = useState(preferences.getItem('minimap') !== 'off');
  const showsOrder = useStore(({ order }) => order !== undefined);
  const toggleMap = (): void => {
    preferences.setItem('minimap', showsMap ? 'off' : 'on');
    setShowsMap(!showsMap);
  };
  return (
    <>
      <div className="view-controls floating nopan" data-covers={showsOrder ? undefined : 'bottom'}>
        <IconButton
          {...REPEATABLE}
          icon={Minus}
          label="Zoom out"
          onClick={() => cueCanvas({ kind: 'zoom-out' })}
        />
        <Button look="quiet" title="Zoom to 100%" style={{ width: 48 }} onClick={() => void flow.zoomTo(1)}>
          {percent}%
        </Button>
        <IconButton
          {...REPEATABLE}
          icon={Plus}
          label="Zoom in"
          onClick={() => cueCanvas({ kind: 'zoom-in' })}
        />
        <Button look="quiet" icon={Scan} disabled={!hasNodes} onClick={() => cueCanvas({ kind: 'fit' })}>
          Fit
        </Button>
        <Button look="quiet" icon={WandSparkles} disabled={!hasNodes} onClick={() => void tidyUp()}>
          Tidy
        </Button>
        <Button
          look="quiet"
          icon={ListOrdered}
          title="The order in which Heat creates things"
          aria-pressed={showsOrder}
          disabled={!hasNodes}
          onClick={toggleOrder}
        >
          Order
        </Button>
        <IconButton icon={MapIcon} label="Minimap" aria-pressed={showsMap} onClick={toggleMap} />
      </div>
      {showsMap && hasNodes && <Minimap />}
    </>
  );
});
