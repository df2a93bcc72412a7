import { type ReactNode, useState } from 'react';
import type { Refusal } from '../../../hot/syntax';
import { allowTraffic } from '../../../store';
import { FormDialog } from '../../kit/FormDialog';

const PRESETS = {
  SSH: 'tcp/22',
  HTTP: 'tcp/80',
  HTTPS: 'tcp/443',
  PostgreSQL: 'tcp/5432',
  MySQL: 'tcp/3306',
  Redis: 'tcp/6379',
  Ping: 'icmp',
};

interface AllowDialogProps {
  readonly from: string;
  readonly to: string;
  readonly onClose: () => void;
}

/** Asks for the port of an arrow that has just been drawn. */
export default function AllowDialog({ from, to, onClose }: AllowDialogProps): ReactNode {
  const [ports, setPorts] = useState('');
  const [range, setRange] = useState('');
  const allow = (chosen: string): Refusal | undefined =>
    allowTraffic({ from: range.trim() || from, to, ports: chosen });
  return (
    <FormDialog
      title={`Allow traffic from ${from} to ${to}`}
      submitLabel="Allow"
      canSubmit={ports.trim() !== ''}
      onSubmit={() => allow(ports)}
      shortcuts={Object.entries(PRESETS).map(([label, preset]) => ({
        label,
        title: preset,
        onSubmit: () => allow(preset),
      }))}
      onClose={onClose}
    >
      {from === 'internet' && (
        <label>
          Only from this range
          <input
            className="input"
            placeholder="anywhere, or 203.0.113.0/24"
            spellCheck={false}
            value={range}
            onChange={({ target }) => setRange(target.value)}
          />
        </label>
      )}
      <label>
        Protocol and port
        <input
          className="input"
          placeholder="8080, udp/53 or tcp/8000-8100"
          spellCheck={false}
          data-focus-first
          value={ports}
          onChange={({ target }) => setPorts(target.value)}
        />
      </label>
    </FormDialog>
  );
}
