/**
 * Edits and forms work on templates rather than stacks, since a draft changes at every step. A template in context
 * remembers its stack, so that its environment and its caller's values still apply.
 */
import { canonicalType } from '../catalog';
import { Budget, EvaluationContext, type Evaluator } from '../evaluate';
import { type Implementation, oncePer, type Resource, readTemplate, type Template } from '../model';
import type { Path } from '../syntax';
import { Stack } from './stack';

class StackContext extends EvaluationContext {
  /** Another version of the template gets a budget of its own, since a drag may try thousands of them. */
  readonly stackOf = oncePer((template: Template) =>
    template.data === this.stack.template.data
      ? this.stack
      : this.stack.withBudget(new Budget(), readTemplate(template.data, template.root)),
  );

  constructor(private readonly stack: Stack) {
    super();
  }

  realType(type: string, path: Path): string {
    const found = implementationAt(this.stack, type, path);
    return found.kind === 'builtin' && found.type !== canonicalType(type) ? found.type : type;
  }

  evaluatorOf(template: Template): Evaluator {
    return this.stackOf(template).evaluator;
  }
}

/** Returns a stack's template, in which each type is the built-in one that the environment maps it to. */
export const inContext = oncePer(
  (stack: Stack): Template => readTemplate(stack.template.data, stack.template.root, new StackContext(stack)),
);

const withoutEnvironment = oncePer((template: Template) => Stack.root(template));

/** Returns the stack of a template in context, or of a draft of one. Any other template is taken by itself. */
export function stackOf(template: Template): Stack {
  return template.context instanceof StackContext
    ? template.context.stackOf(template)
    : withoutEnvironment(template);
}

/** Returns a resource of a stack with its real type. */
export function resourceInContext(stack: Stack, name: string): Resource | undefined {
  return inContext(stack).resources.get(name);
}

/** Resolves the type of the resource or group member that is defined at a path. */
export function implementationAt({ nesting }: Stack, type: string, path: Path): Implementation {
  // A registry knows a group's member by its number, beneath the group's name.
  const names = [
    String(path[1]),
    ...path.filter((step, depth) => depth > 1 && step === 'properties').map(() => '0'),
  ];
  const registry = names.slice(0, -1).reduce((outer, name) => outer.inside(name), nesting.registry);
  return registry.resolve(type, names.at(-1) ?? '', nesting.path);
}
