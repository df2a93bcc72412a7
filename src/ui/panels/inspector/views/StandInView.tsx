import type { ReactNode } from 'react';
import { originsOfParameter } from '../../../../hot/flow';
import { declarationText, plainReferenceIn, relationsAt } from '../../../../hot/forms';
import type { GraphNode } from '../../../../hot/graph';
import { kindFor } from '../../../../hot/kinds';
import { stackOf } from '../../../../hot/stack';
import { useStore } from '../../../../store';
import { RoleBadge } from '../../../kit/icons';
import { useFormTemplate } from '../contexts';
import { FormLayout } from '../parts/FormLayout';
import { EntryLink, Relations } from '../parts/Links';
import { Origins } from '../parts/Origins';
import { Section } from '../parts/Section';

/** A stand-in or a stub: something that the template names and does not define. */
export function StandInView({ node }: { readonly node: GraphNode }): ReactNode {
  const { template } = useFormTemplate();
  const edges = useStore(({ shown }) => shown.drawing?.fileGraph.edges) ?? [];
  const paths = edges.filter(({ to }) => to === node.id).flatMap((edge) => edge.paths);
  const parameter = plainReferenceIn(template, node.value)?.name;
  const { label } = kindFor(node.role);
  const stack = stackOf(template);
  const isStub = node.nature === 'stub';
  return (
    <FormLayout
      badge={<RoleBadge of={node.role} />}
      title={node.name}
      subtitle={`${label}, ${node.subtitle}`}
    >
      <p className="soft">
        {isStub
          ? 'No resource has this name. Add one, or change what mentions it.'
          : stack.caller && parameter !== undefined && stack.evaluator.isGiven(parameter)
            ? `This template does not create the ${label.toLowerCase()}, but is given it.`
            : `This stack does not create the ${label.toLowerCase()}. It must exist before the stack is launched.`}
      </p>
      {parameter !== undefined && (
        <Section title="Given by">
          <ul>
            <EntryLink
              section="parameters"
              name={parameter}
              detail={declarationText(template, 'parameters', parameter)}
            />
          </ul>
          {stack.evaluator.isGiven(parameter) && <Origins origins={originsOfParameter(stack, parameter)} />}
        </Section>
      )}
      <Section title="Mentioned by">
        <Relations relations={relationsAt(paths)} />
      </Section>
    </FormLayout>
  );
}
