/** Answers the functions that read from outside their template: parameters, files and other resources. */
import {
  attributePart,
  attributeTerm,
  type EvaluationInputs,
  entryOf,
  idTerm,
  injectiveTerm,
  PSEUDO_PARAMETERS,
  parameterShape,
  parameterType,
  Unknown,
  type Value,
  type ValueMap,
} from '../evaluate';
import { resolveFile } from '../model';
import { attributeOf, idOf } from './attributes';
import type { Stack } from './stack';

/** Returns the inputs that give the values which the stack will really have. */
export function evaluationInputs(stack: Stack): EvaluationInputs {
  const { tree, nesting, secrets } = stack;
  return {
    budget: tree.budget,
    secrets,
    literal: tree.launch.literal,
    given: (name) => givenTo(stack, name, nesting.given),
    withoutValue: (name) => withoutValue(stack, name),
    isFromResource: (name) => entryOf(nesting.given, name) !== entryOf(nesting.validated, name),
    file: (written) => fileContent(stack, written),
    facade: (key) => facade(stack, key),
    id(name) {
      const resource = stack.resource(name);
      return resource ? idOf(resource) : idTerm([...nesting.owner, name]);
    },
    attribute(name, path) {
      const resource = stack.resource(name);
      if (resource) return attributeOf(resource, path);
      return attributePart(attributeTerm([...nesting.owner, name], 'attributes'), path);
    },
  };
}

/** Returns the inputs that Heat has when it validates the template, before any of its resources exists. */
export function validationInputs(stack: Stack, passed: ValueMap): EvaluationInputs {
  return {
    ...evaluationInputs(stack),
    given: (name) => givenTo(stack, name, passed),
    attribute: () => null,
    id(name) {
      const implementation = stack.implementationOf(name);
      return implementation?.kind === 'builtin' && implementation.schema.lateId ? null : name;
    },
  };
}

function givenTo(stack: Stack, name: string, passed: ValueMap): Value | undefined {
  const isMasked = stack.tree.launch.withoutSecrets && stack.secrets.hasParameter(name);
  return isMasked || stack.isWithheld(name) ? withoutValue(stack, name) : stack.given(name, passed);
}

function withoutValue({ template, nesting, missing, isRoot }: Stack, name: string): Unknown {
  const definition = template.parameters.get(name);
  if (definition === undefined) {
    // Each nested stack has a name and an ID of its own, but all are in one project.
    const owner = isRoot || name === 'OS::project_id' ? [] : [idTerm(nesting.owner)];
    return injectiveTerm(name, owner, { shape: PSEUDO_PARAMETERS.includes(name) ? 'string' : undefined });
  }
  missing.parameters.add(name);
  const type = parameterType(definition);
  return new Unknown({
    shape: parameterShape(type),
    term: { kind: 'parameter', name, type, stack: nesting.owner },
  });
}

function fileContent(stack: Stack, written: string): Value {
  const path = resolveFile(stack.nesting.path, written);
  const content = stack.contentOf(path);
  if (content !== undefined) return content;
  stack.missing.files.add(path);
  return new Unknown({ shape: 'string', term: { kind: 'file', path } });
}

/** A resource's metadata can change while the stack runs, so what the caller writes only tells the value apart. */
function facade({ caller }: Stack, key: string): Value {
  const setting = key.toLowerCase().replace(/_?policy$/, '_policy');
  return injectiveTerm('resource_facade', [caller?.setting(setting) ?? null]);
}
