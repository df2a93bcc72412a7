import { perEntry, resourceInContext, type Stack } from '../stack';
import { connect, type DrawnResource } from './connections';
import { withKnownCount } from './counts';
import type { Graph } from './graph';
import { implicitWaits, mentionsBy } from './mentions';
import { resourceNode } from './nodes';

const drawResource = perEntry('resources', (stack, name): DrawnResource | undefined => {
  const resource = resourceInContext(stack, name);
  return (
    resource && {
      node: withKnownCount(stack, resourceNode(stack, resource)),
      mentions: mentionsBy(stack, resource),
    }
  );
});

export function buildGraph(stack: Stack): Graph {
  const resources = Array.from(stack.template.resources.keys(), (name) => drawResource(stack, name));
  return connect(
    resources.filter((each) => each !== undefined),
    implicitWaits(stack),
  );
}
