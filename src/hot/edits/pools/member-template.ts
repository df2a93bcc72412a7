/** Moves a server that a group repeats into a template of its own, so that each member can have more resources. */
import { typeSchema } from '../../catalog';
import { snakeCase } from '../../kinds';
import { type Draft, EditRefused, read, referencesTo, resolveFile } from '../../model';
import type { ResourceInstance } from '../../stack';
import { at, children, type Data, type Path } from '../../syntax';
import { type AppliedEdit, edit } from '../intent';
import { nest } from '../nest/nest';
import type { StackDraft } from '../stack-draft';

/** Returns the new file's path. */
export function giveMemberTemplate(draft: StackDraft, member: ResourceInstance): string {
  const { stack, resource: group } = member;
  const [home, definition] = [stack.nesting.path, member.writtenPath('type').slice(0, -1)];
  const stem = `${snakeCase(group)}_member`;
  let file = `${stem}.yaml`;
  for (let number = 2; stack.tree.textOf(resolveFile(home, file)) !== undefined; number++)
    file = `${stem}_${number}.yaml`;

  // The member is first written as a resource, so that extracting it works out what it needs from its template.
  let server = '';
  const trial = applied(draft.textOf(home), (each) => {
    server = each.add('resources', 'server', each.get(definition) ?? null);
  });
  const reading = read(trial.text);
  if (reading.status !== 'template') throw new EditRefused(`${home} cannot be read.`);
  const moved = nest(reading.document, stack.withTemplate(reading.template), {
    names: [server],
    name: server,
    file,
  });
  if (!moved.ok) throw new EditRefused(moved.reason);
  const after = read(moved.text);
  const caller = after.status === 'template' ? at(after.template.data, 'resources', server) : undefined;

  const passed = new Map(children(at(caller, 'properties')));
  const mark = at(stack.template.data, 'resources', group, 'properties', 'index_var') ?? '%index%';
  const child = applied(moved.child.text, (each) => {
    // The group fills its index in only where the member is written, so such texts stay there.
    for (const path of textsWith(String(mark), each.get(['resources', server]), ['resources', server])) {
      const wanted = path.findLast((step) => typeof step === 'string') ?? 'text';
      const parameter = each.add('parameters', snakeCase(wanted), { type: 'string' });
      passed.set(parameter, each.get(path) ?? '');
      each.set(path, { get_param: parameter });
    }
    each.set(['outputs', 'OS::stack_id'], { value: { get_resource: server } });
    for (const attribute of attributesRead(member))
      each.set(['outputs', attribute], { value: { get_attr: [server, attribute] } });
  });

  draft.addFile(moved.child.path, child.text);
  const write = (each: Draft): void => {
    each.set(definition, { type: file, properties: Object.fromEntries(passed) });
    for (const awaited of [at(caller, 'depends_on') ?? []].flat()) each.addDependency(group, String(awaited));
  };
  draft.apply([{ stack, write }]);
  return moved.child.path;
}

function applied(text: string, write: (draft: Draft) => void): AppliedEdit {
  const result = edit(text, (draft) => {
    write(draft);
    return '';
  });
  if (!result.ok) throw new EditRefused(result.reason);
  return result;
}

function textsWith(mark: string, data: Data | undefined, path: Path): Path[] {
  if (typeof data === 'string') return data.includes(mark) ? [path] : [];
  return children(data).flatMap(([step, part]) => textsWith(mark, part, [...path, step]));
}

/** A nested template has only its outputs for attributes, so those that are read through the group become outputs. */
function attributesRead({ stack: { template }, resource, builtinType }: ResourceInstance): string[] {
  const words = referencesTo(template, 'resources', resource).flatMap(({ path }) =>
    children(at(template.data, ...path, 'get_attr'))
      .slice(1)
      .flatMap(([, step]) => (typeof step === 'string' ? step.split('.') : [])),
  );
  return Object.keys(typeSchema(builtinType)?.attributes ?? {}).filter((name) => words.includes(name));
}
