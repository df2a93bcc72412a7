import { type ReactNode, useState } from 'react';
import { useStore } from '../../../../store';
import type { ReachedPlace } from '../../../../worker';
import { Button } from '../../../kit/Button';
import { DeclarationIcon, RoleIcon } from '../../../kit/icons';
import { openPlace } from '../navigation';
import { Link } from './Links';
import { Section } from './Section';

const HEADINGS: Readonly<Record<ReachedPlace['kind'], string>> = {
  property: 'Properties',
  script: 'Scripts',
  output: 'Outputs',
  creation: 'Decides whether these are created',
};

const FIRST_SHOWN = 20;

/** Every property, script and output that a parameter reaches, in all files. The worker finds them. */
export function Reach({ parameter }: { readonly parameter: string }): ReactNode {
  const reach = useStore(({ shown }) => shown.drawing?.reach);
  const places = reach?.parameter === parameter ? reach.places : undefined;
  return (
    <Section title="Reaches">
      {!places && <p className="soft">Following it through the files…</p>}
      {places?.length === 0 && <p className="soft">Nothing that is created with the present values.</p>}
      {Object.entries(HEADINGS).map(([kind, heading]) => (
        <Places key={kind} heading={heading} places={places?.filter((place) => place.kind === kind) ?? []} />
      ))}
    </Section>
  );
}

function Places({
  heading,
  places,
}: {
  readonly heading: string;
  readonly places: readonly ReachedPlace[];
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (places.length === 0) return null;
  const shown = showsAll ? places : places.slice(0, FIRST_SHOWN);
  return (
    <>
      <h4 className="list-heading">{heading}</h4>
      <ul className="two-line-links" aria-label={heading}>
        {shown.map(({ kind, owner, name, role, isChoice, place }) => (
          <Link
            key={`${owner} ${name}`}
            icon={role ? <RoleIcon of={role} /> : <DeclarationIcon section="outputs" />}
            name={kind === 'creation' ? owner : [owner, name].filter(Boolean).join('.')}
            detail={isChoice && kind !== 'creation' ? `${place.file}, by a condition` : place.file}
            onOpen={() => openPlace(place)}
          />
        ))}
      </ul>
      {shown.length < places.length && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          Show all {places.length}
        </Button>
      )}
    </>
  );
}
