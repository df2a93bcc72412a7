import './traffic.css';
import { type ReactNode, useState } from 'react';
import { allowTraffic } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';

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
  const [refusal, setRefusal] = useState<string>();
  const allow = (chosen: string): void => {
    const refused = allowTraffic({ from: range.trim() || from, to, ports: chosen });
    if (refused) setRefusal(refused.reason);
    else onClose();
  };
  return (
    <Dialog title={`Allow traffic from ${from} to ${to}`} onClose={onClose}>
      <form
        className="short-form"
        onSubmit={(event) => {
          event.preventDefault();
          allow(ports);
        }}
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
        <div className="allow-presets">
          {Object.entries(PRESETS).map(([name, preset]) => (
            <Button key={name} title={preset} onClick={() => allow(preset)}>
              {name}
            </Button>
          ))}
        </div>
        {refusal && (
          <p className="error-text" role="alert">
            {refusal}
          </p>
        )}
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit" disabled={ports.trim() === ''}>
            Allow
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
