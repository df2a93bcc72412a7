import { type Block, createResource, dropSparePlaceholders, nameBeside } from '../kinds';
import { EditRefused } from '../model';
import { attachments, connect, type Endpoint } from './connect';
import type { Intent } from './intent';

export function addResource(type: string): Intent {
  return (draft) => `Adds ${createResource(draft, type).name}`;
}

export function addBlock(block: Block): Intent {
  return (draft) => {
    block.build(draft, (a, b) => connect({ resource: a.name }, { resource: b.name })(draft));
    return `Adds ${block.label.replace(/^./, (first) => first.toLowerCase())}`;
  };
}

/** Adds a resource and wires it to something in the way that suits the two best. */
export function addConnected(type: string, other: Endpoint): Intent {
  return (draft) => {
    const droppedOn = 'resource' in other ? draft.resource(other.resource) : undefined;
    const { name } = createResource(draft, type, droppedOn && nameBeside(type, droppedOn), droppedOn);
    const { plans, reason } = attachments(draft.template, { resource: name }, other);
    const [plan] = plans;
    if (!plan) throw new EditRefused(reason ?? '');
    const label = plan.intent(draft);
    dropSparePlaceholders(draft);
    return `Adds ${name}. ${label}`;
  };
}
