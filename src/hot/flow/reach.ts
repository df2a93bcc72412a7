/** Follows a parameter forwards, to every property, script and output that it reaches in any file. */
import { type Stack, type StackLocation, typicalStack } from '../stack';
import { type Destination, destinationsIn } from './destinations';
import { inputsAt, locationsBehind } from './inputs';

export interface Reached extends Destination {
  /** The parameter only feeds a condition on the way here, and is no part of the value. */
  readonly isChoice: boolean;
}

/** A place in a template, with the places that read it. */
interface FlowNode {
  readonly location: StackLocation;
  readonly readers: { readonly node: FlowNode; readonly isChoice: boolean }[];
}

/** Returns what a parameter reaches with the present values, in the order of the files. */
export function reachOf(stack: Stack, parameter: string): Reached[] {
  const nodes = new FlowNodes();
  const destinations = Array.from(destinationsIn(stack.top), (destination) => ({
    destination,
    node: nodes.at(destination),
  }));
  const start: FlowNode = {
    location: { stack: typicalStack(stack), path: ['parameters', parameter] },
    readers: [],
  };
  // This also visits the nodes that are added on the way.
  for (const node of nodes.all)
    for (const input of inputsAt(node.location)) {
      const reader = { node, isChoice: input.isChoice };
      if (input.kind === 'parameter' && input.name === parameter && input.stack === start.location.stack)
        start.readers.push(reader);
      for (const location of locationsBehind(input)) nodes.at(location).readers.push(reader);
    }

  const [holding, affected] = [readersOf(start, false), readersOf(start, true)];
  return destinations.flatMap(({ destination, node }) =>
    affected.has(node) ? { ...destination, isChoice: !holding.has(node) } : [],
  );
}

function readersOf(start: FlowNode, followsChoices: boolean): Set<FlowNode> {
  const found = new Set([start]);
  for (const { readers } of found)
    for (const { node, isChoice } of readers) if (followsChoices || !isChoice) found.add(node);
  return found;
}

/** Like members share their nodes, so a value that is read from one of them is followed for all. */
class FlowNodes {
  readonly all: FlowNode[] = [];
  private readonly byStack = new Map<Stack, Map<string, FlowNode>>();

  at({ stack: own, path }: StackLocation): FlowNode {
    const [stack, key] = [typicalStack(own), JSON.stringify(path)];
    const inStack = this.byStack.get(stack) ?? new Map<string, FlowNode>();
    this.byStack.set(stack, inStack);
    let node = inStack.get(key);
    if (!node) {
      node = { location: { stack, path }, readers: [] };
      inStack.set(key, node);
      this.all.push(node);
    }
    return node;
  }
}
