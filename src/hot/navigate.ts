/** Go to definition and find references, across the files of a project. */
import { declarationIn, keyAt, nameAt, occurrencesIn, pathAt, scalarAt } from './language';
import {
  type Declaration,
  declares,
  isInterface,
  linksFrom,
  outputUsesIn,
  type Project,
  passedValuesIn,
  roleOf,
  stackAt,
} from './project';
import { fileOf, innermost } from './stack';
import { type Path, type Range, samePath } from './syntax';

export interface FileRange extends Range {
  readonly file: string;
}

/** A name where it stands in a text. An environment's default may stand for the parameters of several templates. */
interface NameInProject extends Range {
  readonly name: string;
  readonly declarations: readonly Declaration[];
}

/** The sections of an environment whose keys are the names of parameters. */
const PARAMETER_SECTIONS = ['parameters', 'parameter_defaults', 'parameter_merge_strategies'];

function nameInProject(project: Project, file: string, offset: number): NameInProject | undefined {
  const text = project.files.get(file) ?? '';
  const role = roleOf(file, text, project);
  const own = role === 'template' ? nameAt(text, offset) : undefined;
  if (own) return { ...own, declarations: [{ file, section: own.section, name: own.name }] };
  const word = role === 'other' ? undefined : pathAt(text, offset);
  if (!word) return undefined;

  if (!word.isKey) {
    const stack = role === 'template' ? stackAt(project, file) : undefined;
    const use = stack && outputUsesIn(stack).find(({ path }) => samePath(path, word.path));
    const range = use && endOfScalar(text, use.path, use.output);
    return (
      range && {
        ...range,
        name: use.output,
        declarations: [{ file: use.file, section: 'outputs', name: use.output }],
      }
    );
  }
  const name = String(word.path.at(-1));
  const files = role === 'template' ? receiversOf(project, file, word.path) : readersOf(project, word.path);
  const declarations = files.map((each): Declaration => ({ file: each, section: 'parameters', name }));
  const range = keyAt(text, word.path);
  return range && files.length > 0 ? { ...range, name, declarations } : undefined;
}

/** A file's name, or a type that is mapped to a file, leads to the start of that file. */
export function definitionsAt(project: Project, file: string, offset: number): FileRange[] {
  const named = nameInProject(project, file, offset);
  if (named)
    return named.declarations.flatMap((each) =>
      inFile(each.file, declarationIn(project.files.get(each.file) ?? '', each)),
    );
  const target = fileNamedAt(project, file, offset);
  return target !== undefined && project.files.has(target) ? [{ file: target, start: 0, end: 0 }] : [];
}

/** Returns every occurrence of the name at an offset, including its declarations. */
export function referencesAt(project: Project, file: string, offset: number): FileRange[] {
  const found = (nameInProject(project, file, offset)?.declarations ?? []).flatMap((declaration) => {
    const own = occurrencesIn(project.files.get(declaration.file) ?? '', declaration);
    const others = isInterface(declaration.section)
      ? [...project.files].filter(([, text]) => text.includes(declaration.name))
      : [];
    return [
      ...own.flatMap((range) => inFile(declaration.file, range)),
      ...others.flatMap(([path, text]) =>
        usesIn(project, path, text, declaration).flatMap((range) => inFile(path, range)),
      ),
    ];
  });
  return [...new Map(found.map((each) => [`${each.start} ${each.file}`, each])).values()];
}

/** Returns the name at an offset with the one entry that a rename would change, or else the reason why there is none. */
export function renameTargetAt(
  project: Project,
  file: string,
  offset: number,
): (Range & { readonly declaration: Declaration }) | string {
  const named = nameInProject(project, file, offset);
  const [declaration, another] = named?.declarations ?? [];
  if (!named || !declaration)
    return 'Put the cursor on the name of a resource, parameter, condition or output.';
  if (another)
    return `${named.name} is a parameter of both ${declaration.file} and ${another.file}. Rename it in one of those.`;
  return { start: named.start, end: named.end, declaration };
}

/** Returns the nested templates that get the property at a path. */
function receiversOf(project: Project, file: string, path: Path): string[] {
  const stack = stackAt(project, file);
  const passed =
    stack && passedValuesIn(stack).find((each) => !each.computedBy && samePath(each.path, path.slice(0, -1)));
  return [...(passed?.files ?? [])].filter((each) => each !== undefined);
}

/** Returns the templates that get the entry at a path of an environment. Only a default reaches beyond the root. */
function readersOf(project: Project, [section, name, ...rest]: Path): string[] {
  if (!PARAMETER_SECTIONS.includes(String(section)) || name === undefined || rest.length > 0) return [];
  const candidates = section === 'parameters' ? [project.root] : [...project.files.keys()];
  return candidates.filter((file) => declares(project, file, String(name)));
}

function usesIn(
  project: Project,
  path: string,
  text: string,
  { file, section, name }: Declaration,
): (Range | undefined)[] {
  const role = roleOf(path, text, project);
  if (role === 'environment' && section === 'parameters')
    return PARAMETER_SECTIONS.filter((each) => each !== 'parameters' || file === project.root).map((each) =>
      keyAt(text, [each, name]),
    );
  const stack = role === 'template' ? stackAt(project, path) : undefined;
  if (!stack) return [];
  return section === 'parameters'
    ? passedValuesIn(stack)
        .filter(({ files, computedBy }) => files.has(file) && !computedBy)
        .map((passed) => keyAt(text, [...passed.path, name]))
    : outputUsesIn(stack)
        .filter((use) => use.file === file && use.output === name)
        .map((use) => endOfScalar(text, use.path, name));
}

function fileNamedAt(project: Project, file: string, offset: number): string | undefined {
  const link = linksFrom(project, file).find(({ start, end }) => start <= offset && offset <= end);
  if (link) return link.target;
  const word = pathAt(project.files.get(file) ?? '', offset);
  if (!word || word.isKey || word.path[0] !== 'resources') return undefined;
  const resource = stackAt(project, file)?.resource(String(word.path[1]));
  const typed =
    resource && [resource, innermost(resource)].find((each) => samePath(each.writtenPath('type'), word.path));
  return typed && fileOf(typed);
}

/** An output's name ends an argument such as `resource.0.address`. */
function endOfScalar(text: string, path: Path, name: string): Range | undefined {
  const range = scalarAt(text, path);
  return range && { start: range.end - name.length, end: range.end };
}

function inFile(file: string, range: Range | undefined): FileRange[] {
  return range ? [{ file, start: range.start, end: range.end }] : [];
}
