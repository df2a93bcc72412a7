import {
  CircleHelp,
  Cloud,
  CornerDownRight,
  DollarSign,
  Layers,
  Link2,
  type LucideIcon,
  SlidersHorizontal,
  Split,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_ORIGINS, type Origin } from '../../../../hot/flow';
import { openPlace } from '../navigation';
import { Link } from './Links';

const ICONS: Readonly<Record<Origin['kind'], LucideIcon>> = {
  caller: CornerDownRight,
  environment: Layers,
  default: DollarSign,
  launch: SlidersHorizontal,
  nobody: CircleHelp,
  condition: Split,
  resource: Link2,
  cloud: Cloud,
};

/** Deeper origins are indented no further, so that their words still fit. */
const MAX_INDENT = 4;

export function OriginIcon({ origin: { kind, depth } }: { readonly origin: Origin }): ReactNode {
  const Icon = ICONS[kind];
  return (
    <Icon
      className="role-icon"
      data-family="neutral"
      style={{ marginLeft: Math.min(depth, MAX_INDENT) * 8 }}
    />
  );
}

/** Where a value comes from, step by step. Each step leads to its file. */
export function Origins({ origins }: { readonly origins: readonly Origin[] }): ReactNode {
  return (
    <>
      <ul className="two-line-links">
        {origins.map((origin) => {
          const { name, text, place } = origin;
          return (
            <Link
              key={JSON.stringify(origin)}
              icon={<OriginIcon origin={origin} />}
              name={name}
              detail={text}
              onOpen={place && (() => openPlace(place))}
            />
          );
        })}
      </ul>
      {origins.length >= MAX_ORIGINS && (
        <p className="soft">Only the first {MAX_ORIGINS} steps are listed.</p>
      )}
    </>
  );
}
