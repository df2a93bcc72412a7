/** Turns a resource that uses a nested template into a group of them. That takes no new file. */
import { displayPath, EditRefused } from '../../model';
import type { Stack } from '../../stack';
import { at, type Document, isMap, type Refusal, sourceAt } from '../../syntax';
import { edit } from '../intent';
import { rename } from '../rename';
import { attributeSteps, Cut, rewriteCall } from './cut';
import {
  expectRepeatable,
  expectUnread,
  firstMemberNotes,
  freeMark,
  resourceGroup,
  scalingGroup,
} from './group';
import type { NestRequest, NestResult } from './nest';

export type RepeatResult = Omit<NestResult, 'child'>;

/** Whether a request is for a group of one nested template, which is the same template inside the group. */
export function isRepeat({ template, nesting }: Stack, { names, name, count }: NestRequest): boolean {
  const [only = '', ...others] = names;
  if (count === undefined || others.length > 0) return false;
  const type = template.resources.get(only)?.type ?? '';
  const alone = nesting.registry.resolve(type, only, nesting.path);
  const inGroup = nesting.registry.inside(name).resolve(type, '0', nesting.path);
  return alone.kind === 'template' && inGroup.kind === 'template' && alone.file === inGroup.file;
}

export function repeatNested(document: Document, stack: Stack, request: NestRequest): RepeatResult | Refusal {
  const {
    names: [nested = ''],
    name,
    count = 1,
    scales,
  } = request;
  let notes: string[] = [];
  const done = edit(document.text, (draft) => {
    const cut = new Cut(stack, [nested]);
    expectRepeatable(cut, count, scales);
    const reads = cut.referencesFromOutside.filter(({ via }) => via !== 'depends_on');
    if (scales) expectUnread(reads[0]);
    notes = firstMemberNotes(reads);
    // Backwards, so that a call inside another is rewritten while its path still holds.
    for (const reference of reads.toReversed()) {
      const steps = attributeSteps(draft.template.data, reference);
      const [output, ...rest] = steps ?? [];
      if (steps && typeof output !== 'string')
        throw new EditRefused(
          `${displayPath(reference.path)} names no output of ${nested}. Name one first.`,
          reference.path,
        );
      rewriteCall(draft, reference, 'get_attr', [
        nested,
        steps ? `resource.0.${output}` : 'resource.0',
        ...rest,
      ]);
    }

    const { path, type = '', body } = draft.resource(nested);
    const passed = at(body, 'properties');
    const definition = { type };
    const group = scales
      ? scalingGroup(definition, count)
      : resourceGroup(definition, count, freeMark(cut, isMap(passed) ? Object.values(passed) : []));
    const member = [...path, 'properties', scales ? 'resource' : 'resource_def'];
    draft.set([...path, 'type'], group.type);
    if (passed !== undefined) draft.remove([...path, 'properties']);
    draft.set([...path, 'properties'], group.properties);
    if (passed)
      draft.set([...member, 'properties'], passed, { source: sourceAt(document, [...path, 'properties']) });
    rename('resources', nested, name)(draft);
    return `Turns ${nested} into the group ${name}`;
  });
  return done.ok ? { ...done, notes } : done;
}
