import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeWithin, type Relation } from '../../../../hot/forms';
import { kindOf } from '../../../../hot/kinds';
import type { Section } from '../../../../hot/model';
import { selectionOf } from '../../../../store';
import { DeclarationIcon, RoleIcon } from '../../../kit/icons';
import { useFormTemplate } from '../contexts';
import { open } from '../navigation';

export function Badge({ icon: Icon }: { readonly icon: LucideIcon }): ReactNode {
  return (
    <span className="role-badge" data-family="compute">
      <Icon className="role-icon" />
    </span>
  );
}

function SectionIcon({ section, name }: { readonly section: Section; readonly name: string }): ReactNode {
  const { template } = useFormTemplate();
  if (section === 'resources') return <RoleIcon of={kindOf(template.resources.get(name)?.type).role} />;
  return <DeclarationIcon section={section} />;
}

interface LinkProps {
  readonly icon: ReactNode;
  readonly name: string;
  readonly detail?: string | undefined;
  /** Undefined if there is nowhere to go. */
  readonly onOpen: (() => void) | undefined;
  /** A button at the end of the line. */
  readonly children?: ReactNode;
}

/** A line of a list, which leads to something else. */
export function Link({ icon, name, detail, onOpen, children }: LinkProps): ReactNode {
  return (
    <li className="link">
      <button type="button" disabled={!onOpen} title={detail ? `${name}: ${detail}` : name} onClick={onOpen}>
        {icon}
        <span className="truncated">{name}</span> <small className="truncated">{detail}</small>
      </button>
      {children}
    </li>
  );
}

interface EntryLinkProps extends Omit<LinkProps, 'icon' | 'onOpen'> {
  readonly section: Section;
}

/** A line that leads to a resource, parameter, condition or output. */
export function EntryLink({ section, name, detail, children }: EntryLinkProps): ReactNode {
  const exists = useFormTemplate().template[section].has(name);
  const absence = name.startsWith('OS::') ? 'from Heat' : 'not in this template';
  return (
    <Link
      icon={<SectionIcon section={section} name={name} />}
      name={name}
      detail={exists ? detail : absence}
      onOpen={exists ? () => open(selectionOf(section, name)) : undefined}
    >
      {children}
    </Link>
  );
}

interface RelationsProps {
  readonly relations: readonly Relation[];
  /** What to say if there are none. */
  readonly none?: string;
  readonly action?: (relation: Relation) => ReactNode;
}

export function Relations({ relations, none, action }: RelationsProps): ReactNode {
  if (relations.length === 0) return none && <p className="soft">{none}</p>;
  return (
    <ul>
      {relations.map((relation) => {
        const { section, name, paths } = relation;
        const detail = paths.length > 0 ? [...new Set(paths.map(placeWithin))].join(', ') : 'added by Heat';
        return (
          <EntryLink key={`${section} ${name}`} section={section} name={name} detail={detail}>
            {action?.(relation)}
          </EntryLink>
        );
      })}
    </ul>
  );
}
