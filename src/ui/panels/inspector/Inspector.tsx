import './inspector.css';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { type GraphEdge, type GraphNode, resourceName } from '../../../hot/graph';
import { fileKeyOf, findNode, type Selection, type State, useStore } from '../../../store';
import { textForForms } from '../../kit/reading';
import { useAfterPaint } from '../../kit/useAfterPaint';
import { type FormTemplate, FormTemplateContext, useFormTemplateOf } from './contexts';
import { ConditionView } from './views/ConditionView';
import { MultiSelectionView } from './views/MultiSelectionView';
import { OutputView } from './views/OutputView';
import { ParameterView } from './views/ParameterView';
import { ResourceView } from './views/ResourceView';
import { StandInView } from './views/StandInView';
import { TemplateView } from './views/TemplateView';
import { WireView } from './views/WireView';

const DECLARATION_VIEWS = { parameters: ParameterView, conditions: ConditionView, outputs: OutputView };

interface Shown {
  readonly selection: Selection;
  readonly showsTemplate: boolean;
  readonly fileKey: string;
  readonly text: string;
}

function shownIn(state: State): Shown {
  const { selection } = state.shown;
  const { showsTemplate } = state;
  return { selection, showsTemplate, fileKey: fileKeyOf(state), text: textForForms(state) };
}

/** The panel beside the canvas, with the form of whatever is selected. */
export function Inspector(): ReactNode {
  const newest = useStore(useShallow(shownIn));
  const earlier = useAfterPaint(newest);
  const typed = useStore((state) => state.shown.typed);
  // A key in the editor reaches the canvas first, and the form when there is time.
  return <Panel {...(typed && earlier.text !== newest.text ? earlier : newest)} />;
}

const Panel = memo(function Panel({ selection, showsTemplate, fileKey, text }: Shown): ReactNode {
  const { nodes, edges } = selection;
  const isDragging = useStore((state) => state.drag !== undefined);
  // A resource's form is made from the text, and need not render with each new drawing of its card.
  const node = useStore((state) =>
    resourceName(nodes[0] ?? '') === undefined ? findNode(nodes[0], state) : undefined,
  );
  const edge = useStore(({ shown }) =>
    edges.length === 1 ? shown.drawing?.fileGraph.edges.find(({ id }) => id === edges[0]) : undefined,
  );
  const subject = useFormTemplateOf(text);

  const view = viewOf({ selection, showsTemplate, node, edge }, subject);
  if (!view) return null;
  return (
    <aside
      className="inspector floating"
      aria-label="Inspector"
      data-covers="right"
      tabIndex={-1}
      hidden={isDragging}
      onKeyDown={keepDeleteInside}
    >
      {/* A new form for each selection, so that no control outlives what it was made for. */}
      <FormTemplateContext key={`${fileKey} ${JSON.stringify(selection)}`} value={subject}>
        {view}
      </FormTemplateContext>
    </aside>
  );
});

interface Picked extends Pick<Shown, 'selection' | 'showsTemplate'> {
  readonly node: GraphNode | undefined;
  readonly edge: GraphEdge | undefined;
}

function viewOf({ selection, showsTemplate, node, edge }: Picked, { template }: FormTemplate): ReactNode {
  const { nodes, edges, declaration } = selection;
  if (declaration) {
    const View = DECLARATION_VIEWS[declaration.section];
    return template[declaration.section].has(declaration.name) && <View name={declaration.name} />;
  }
  const [id] = nodes;
  if (nodes.length > 1 || (id === undefined ? edges.length > 1 : edges.length > 0))
    return <MultiSelectionView />;
  if (id !== undefined) {
    const resource = template.resources.get(resourceName(id) ?? '');
    if (resource) return <ResourceView resource={resource} />;
    return node && node.nature !== 'resource' && <StandInView node={node} />;
  }
  return edge ? <WireView edge={edge} /> : showsTemplate && <TemplateView />;
}

/** Keeps keys such as Delete on one of the form's buttons from acting on the whole resource. */
function keepDeleteInside(event: KeyboardEvent): void {
  const isOnControl = event.target !== event.currentTarget;
  if (isOnControl && (event.key === 'Delete' || event.key === 'Backspace')) event.stopPropagation();
}
