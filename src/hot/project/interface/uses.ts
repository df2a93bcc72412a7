/** Finds where a template passes the parameters of its nested templates, and where it reads their outputs. */
import { REMOTE_STACK, typeFor, withMembers } from '../../kinds';
import { passedOn } from '../../kinds/checks';
import { asCall, readCachedFile, referencesIn, type Section, type Template } from '../../model';
import { callerOf, fileOf, innermost, type ResourceInstance, Stack } from '../../stack';
import { at, children, type Data, isList, type Path, wordOf } from '../../syntax';
import { type Project, roleOf } from '../roles';

/** A parameter, condition, resource or output of one template. */
export interface Declaration {
  readonly file: string;
  readonly section: Section;
  readonly name: string;
}

/** Whether other files can name the entries of a section. */
export function isInterface(section: Section): boolean {
  return section === 'parameters' || section === 'outputs';
}

export function templateAt({ files }: Project, path: string): Template | undefined {
  const reading = readCachedFile(files.get(path) ?? '');
  return reading.status === 'template' ? reading.template : undefined;
}

/** Whether a file is a template with a parameter. Only a text that has the name is parsed. */
export function declares(project: Project, path: string, parameter: string): boolean {
  const text = project.files.get(path) ?? '';
  return (
    text.includes(parameter) &&
    roleOf(path, text, project) === 'template' &&
    templateAt(project, path)?.parameters.has(parameter) === true
  );
}

/** A registry may map a type for one resource only, so a template is evaluated at its position under the root. */
export function stackAt(project: Project, path: string): Stack | undefined {
  const { files, root, environments } = project;
  const launched = (file: string): Stack | undefined => {
    const template = templateAt(project, file);
    return (
      template && Stack.root(template, { path: file, environments, readFile: (each) => files.get(each) })
    );
  };
  const top = path === root ? undefined : launched(root);
  return (top && callerOf(top, path)?.nested?.stack) ?? launched(path);
}

/** A map whose keys are parameters of nested templates. */
export interface PassedValues {
  readonly resource: string;
  /** The members of a chain may be of several types. One that is no file is undefined. */
  readonly files: ReadonlySet<string | undefined>;
  readonly path: Path;
  /** The function that gives the map, if its keys are not written out. */
  readonly computedBy?: string;
}

export function passedValuesIn(stack: Stack): PassedValues[] {
  const { template } = stack;
  return stack.resources().flatMap((branch) => {
    const [inner, files] = [innermost(branch), new Set(filesBehind(branch))];
    if (![...files].some(Boolean)) return [];
    const mapsAt = (path: Path): PassedValues[] => {
      const data = at(template.data, ...path);
      const call = asCall(data, template.version);
      if ((call?.name === 'if' || call?.name === 'map_merge') && isList(call.args))
        return children(call.args)
          .slice(call.name === 'if' ? 1 : 0)
          .flatMap(([index]) => mapsAt([...path, call.name, index]));
      const place = { resource: branch.name, files, path };
      return call ? [{ computedBy: call.name, ...place }] : [place];
    };
    const resource = template.resources.get(branch.name);
    const member = resource && withMembers(resource).at(inner.depth - branch.depth);
    const properties = member ? [...member.path, 'properties'] : inner.sourceOf('properties');
    return mapsAt([...properties, ...(inner.nestedTemplate?.parametersPath ?? [])]);
  });
}

function filesBehind(branch: ResourceInstance): (string | undefined)[] {
  return branch.members ? branch.members.samples.flatMap(filesBehind) : [fileOf(branch)];
}

export interface OutputUse {
  readonly file: string;
  readonly output: string;
  /** That of the argument which ends with the output's name. It may begin with the way to a member. */
  readonly path: Path;
}

export function outputUsesIn(stack: Stack): OutputUse[] {
  const { template } = stack;
  return referencesIn(template).flatMap(({ via, name, path }) => {
    const args = via === 'get_attr' ? at(template.data, ...path, via) : undefined;
    const branch = name === undefined ? undefined : stack.resource(name);
    const read = branch && isList(args) ? outputRead(branch, args, 1, wordOf(args[1])) : undefined;
    return read ? { file: read.file, output: read.output, path: [...path, via, read.index] } : [];
  });
}

interface OutputRead {
  readonly file: string;
  readonly output: string;
  /** The argument of `get_attr` that names it. */
  readonly index: number;
}

/** Finds the output that a `get_attr` reads, through groups and `resource.NAME`. `key` is the rest of the argument. */
function outputRead(
  branch: ResourceInstance,
  args: readonly Data[],
  index: number,
  key: string,
): OutputRead | undefined {
  if (typeof args[index] !== 'string') return undefined;
  const next = args[index + 1];
  const [, name, rest] = /^resource\.([^.]*)(?:\.(.*))?$/.exec(key) ?? [];
  const { members } = branch;
  if (name !== undefined) {
    const inner = branch.child(name) ?? members?.typical();
    return inner && outputRead(inner, args, rest === undefined ? index + 1 : index, rest ?? wordOf(next));
  }
  if (!members) {
    const file = fileOf(branch);
    if (file === undefined) return undefined;
    if (!branch.nestedTemplate?.isRemote) return { file, output: key, index };
    const isOutput = key === REMOTE_STACK.outputs && typeof next === 'string';
    return isOutput ? { file, output: next, index: index + 1 } : undefined;
  }
  const member = members.at(0);
  // A ResourceChain has the same attributes as a ResourceGroup.
  const type = members.typical() ? (branch.builtinType ?? '') : typeFor('group');
  const asked = passedOn(type, [key, typeof next === 'string' ? next : undefined]);
  return member && asked && outputRead(member, args, index + asked.step, asked.name);
}
