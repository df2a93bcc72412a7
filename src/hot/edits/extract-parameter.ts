import { propertySchema } from '../catalog';
import { type ParameterType, toBoolean } from '../evaluate';
import { isSecretName, isSecretProperty, parameterTypeFor, snakeCase } from '../kinds';
import { asCall, displayPath, EditRefused, referencesIn, type Template } from '../model';
import { innermost, stackOf } from '../stack';
import { at, children, type Data, isList, isScalar, type Path, samePath } from '../syntax';
import type { Intent } from './intent';
import { expectFreeName } from './rename';
import { definitionAround } from './unlink';

/** Turns a literal into a parameter that has it as its default, so the stack means what it did. */
export function extractParameter(path: Path, wantedName?: string): Intent {
  return (draft) => {
    if (!takesFunction(draft.template, path))
      throw new EditRefused(
        `Heat needs ${displayPath(path)} written out, so it cannot be a parameter.`,
        path,
      );
    const value = draft.get(path) ?? undefined;
    if (hasCall(draft.template, value))
      throw new EditRefused(`${displayPath(path)} uses a function, and a parameter’s default cannot.`, path);
    const key = snakeCase(String(path.findLast((step) => typeof step === 'string')));
    const name =
      wantedName ??
      draft.freeName(
        'parameters',
        draft.isTaken('parameters', key) ? `${snakeCase(String(path[1]))}_${key}` : key,
      );
    expectFreeName(draft, 'parameters', name);

    const type = value === undefined ? typeBySchema(draft.template, path) : typeOf(value);
    // The key of a `str_replace` is often wrapped in signs, as in `$password$`.
    const isNamedSo = [key.replace(/^_|_$/g, ''), wantedName ?? ''].some(isSecretName);
    const isSecret = (isNamedSo && type !== 'boolean') || takesSecret(draft.template, path);
    draft.set(['parameters', name], isSecret ? { type, hidden: true } : { type });
    if (value !== undefined) draft.set(['parameters', name, 'default'], value, { sourcePath: path });
    draft.set(path, { get_param: name });
    return `Turns ${displayPath(path)} into the parameter ${name}`;
  };
}

/** Whether a path lies in a property that its type, or the nested template behind it, treats as a secret. */
function takesSecret(template: Template, path: Path): boolean {
  const owner = definitionAround(template, path);
  if (!owner || path[owner.path.length] !== 'properties') return false;
  const property = String(path[owner.path.length + 1]);
  if (isSecretProperty(owner.type, property)) return true;
  const resource = stackOf(template).resource(String(path[1]));
  const reading = resource && innermost(resource).nestedTemplate?.reading;
  const declaration = reading?.status === 'template' ? reading.template.parameters.get(property) : undefined;
  return toBoolean(at(declaration, 'hidden') ?? false) === true;
}

/** Heat reads types, descriptions, file names and the names in references before it knows any parameter. */
function takesFunction(template: Template, path: Path): boolean {
  const [section, , key] = path;
  if (
    section === 'conditions'
      ? path.length < 2
      : (section !== 'resources' && section !== 'outputs') || key === undefined
  )
    return false;
  if (key === 'type' || key === 'description' || key === 'depends_on' || path.at(-1) === 'get_file')
    return false;
  return !referencesIn(template).some(({ namePath }) => samePath(namePath, path));
}

/** The type under which `get_param` gives the value back unchanged. */
function typeOf(value: Data): ParameterType {
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'boolean';
  if (isScalar(value)) return 'number';
  return isList(value) && value.every((item) => typeof item === 'string' && !item.includes(','))
    ? 'comma_delimited_list'
    : 'json';
}

function typeBySchema(template: Template, path: Path): ParameterType {
  const owner = definitionAround(template, path);
  const schema = owner && propertySchema(owner.type, path.slice(owner.path.length + 1));
  return schema ? parameterTypeFor(schema) : 'string';
}

export function hasCall(template: Template, data: Data | undefined): boolean {
  return (
    asCall(data, template.version) !== undefined ||
    children(data).some(([, child]) => hasCall(template, child))
  );
}
