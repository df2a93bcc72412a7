import './cloud-menu.css';
import { Cloud, CloudOff, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCloud } from '../../store';
import type { CloudError } from '../../store/cloud/cloud-error';
import { reconnect } from '../../store/cloud/session';
import { Button } from '../kit/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '../kit/Menu';
import { CommandItems } from './CommandItems';
import { CLOUD_COMMANDS } from './commands/cloud';

const HEADLINES: Partial<Record<CloudError['kind'], string>> = {
  configuration: 'Cloud not set up',
  credentials: 'Login failed',
  expired: 'Login expired',
  certificate: 'Cloud not trusted',
};

/** Which cloud and project the page acts on, whether it can, and what can be done there. */
export default function CloudMenu(): ReactNode {
  const { identity, cloudError, isConnecting } = useCloud();
  const place = identity && `${identity.cloud} · ${identity.project}`;
  const headline = cloudError && (HEADLINES[cloudError.kind] ?? 'Cloud away');
  const words = [headline, place].filter(Boolean).join(': ');
  const trigger = (
    <Button
      icon={cloudError ? CloudOff : Cloud}
      data-cloud={cloudError ? 'away' : 'here'}
      title={cloudError?.message ?? words}
    >
      <span className="truncated">{words}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger} align="end">
      {identity && (
        <MenuHeading>
          Project {identity.project} on {identity.cloud}
          {identity.region && `, ${identity.region}`}, as {identity.user}
        </MenuHeading>
      )}
      {cloudError && (
        <>
          <p className="cloud-error error-text">{cloudError.message}</p>
          <MenuItem disabled={isConnecting} onSelect={() => void reconnect()}>
            <RefreshCw />
            {isConnecting ? 'Trying…' : 'Try again'}
          </MenuItem>
          {identity && <MenuSeparator />}
        </>
      )}
      <CommandItems commands={Object.values(CLOUD_COMMANDS)} />
    </Menu>
  );
}
