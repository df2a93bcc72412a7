import { Code, Spline, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphEdge, GraphNode } from '../../../../hot/graph';
import { displayPath } from '../../../../hot/model';
import { memberAt } from '../../../../hot/syntax';
import { askToDelete, findNode, goToPath, showOverlay } from '../../../../store';
import { Button } from '../../../kit/Button';
import { RoleIcon } from '../../../kit/icons';
import { useFormTemplate } from '../contexts';
import { open } from '../navigation';
import { FormLayout } from '../parts/FormLayout';
import { Badge, Link } from '../parts/Links';
import { Section } from '../parts/Section';

const KINDS: Readonly<Record<GraphEdge['kind'], string>> = {
  attachment: 'An attachment',
  reference: 'A reference',
  depends: 'A wait, from depends_on',
  implicit: 'A wait that Heat adds',
};

export function WireView({ edge }: { readonly edge: GraphEdge }): ReactNode {
  const { document } = useFormTemplate();
  const [from, to] = [findNode(edge.from), findNode(edge.to)];
  const isWritten = edge.paths.length > 0;

  const end = (node: GraphNode | undefined, which: 'start' | 'end', kept: GraphNode | undefined): ReactNode =>
    node && (
      <Link
        icon={<RoleIcon of={node.role} />}
        name={node.name}
        detail={which}
        onOpen={() => open({ nodes: [node.id], edges: [] })}
      >
        {isWritten && kept && (
          <Button
            look="link"
            aria-label={`Move the ${which}`}
            onClick={() =>
              showOverlay({ kind: 'targets', source: { kind: 'wire', from: kept, replaces: edge.id } })
            }
          >
            Move
          </Button>
        )}
      </Link>
    );

  return (
    <FormLayout badge={<Badge icon={Spline} />} title="Wire" subtitle={KINDS[edge.kind]}>
      <ul aria-label="Ends">
        {end(from, 'start', to)}
        {end(to, 'end', from)}
      </ul>
      <Section title="Caused by">
        {isWritten ? (
          <ul>
            {edge.paths.map((path) => {
              const member = document && memberAt(document.root, path);
              const name = displayPath(path);
              return (
                <Link key={name} icon={<Code />} name={name} onOpen={member && (() => goToPath(path))} />
              );
            })}
          </ul>
        ) : (
          <p className="soft">Nothing in the template. Heat orders these two by itself.</p>
        )}
      </Section>
      {isWritten && (
        <div className="inspector-actions">
          <Button icon={Trash2} onClick={() => askToDelete()}>
            Remove the wire
          </Button>
        </div>
      )}
    </FormLayout>
  );
}
