import './inspector.css';
import type { KeyboardEvent, ReactNode } from 'react';
import { allNodes, resourceName } from '../../../hot/graph';
import { type State, sheetOf, useStore } from '../../../store';
import { type Subject, SubjectContext, useShownSubject } from './subject';
import { ConditionView } from './views/ConditionView';
import { OutputView } from './views/OutputView';
import { OutsiderView } from './views/OutsiderView';
import { ParameterView } from './views/ParameterView';
import { ResourceView } from './views/ResourceView';
import { SeveralView } from './views/SeveralView';
import { TemplateView } from './views/TemplateView';
import { WireView } from './views/WireView';

const DECLARATION_VIEWS = { parameters: ParameterView, conditions: ConditionView, outputs: OutputView };

/** The panel beside the canvas, with the form of whatever is selected. */
export function Inspector(): ReactNode {
  const selection = useStore((state) => state.selection);
  const showsTemplate = useStore((state) => state.showsTemplate);
  const drawing = useStore((state) => state.drawing);
  const isDragging = useStore((state) => state.drag !== undefined);
  const sheet = useStore(sheetOf);
  const subject = useShownSubject();

  const view = viewOf({ selection, showsTemplate, drawing }, subject);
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
      <SubjectContext key={`${sheet} ${JSON.stringify(selection)}`} value={subject}>
        {view}
      </SubjectContext>
    </aside>
  );
}

function viewOf(
  { selection, showsTemplate, drawing }: Pick<State, 'selection' | 'showsTemplate' | 'drawing'>,
  { template }: Subject,
): ReactNode {
  const { nodes, edges, declaration } = selection;
  if (declaration) {
    const View = DECLARATION_VIEWS[declaration.section];
    return template[declaration.section].has(declaration.name) && <View name={declaration.name} />;
  }
  const [id] = nodes;
  if (nodes.length > 1 || (id === undefined ? edges.length > 1 : edges.length > 0)) return <SeveralView />;
  if (id !== undefined) {
    const resource = template.resources.get(resourceName(id) ?? '');
    if (resource) return <ResourceView resource={resource} />;
    const node = drawing && allNodes(drawing.graph).find((one) => one.id === id);
    return node && node.nature !== 'resource' && <OutsiderView node={node} />;
  }
  const edge = drawing?.graph.edges.find((one) => one.id === edges[0]);
  return edge ? <WireView edge={edge} /> : showsTemplate && <TemplateView />;
}

/** On one of the form's buttons, these keys are not meant for the whole resource. */
function keepDeleteInside(event: KeyboardEvent): void {
  const isOnControl = event.target !== event.currentTarget;
  if (isOnControl && (event.key === 'Delete' || event.key === 'Backspace')) event.stopPropagation();
}
