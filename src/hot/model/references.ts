import type { TemplateVersion } from '../catalog';
import {
  at,
  childPath,
  children,
  type Data,
  type DataMap,
  isList,
  isMap,
  type Path,
  type PathSegment,
} from '../syntax';
import { asCall, onlyEntry } from './calls';
import { oncePer } from './once-per';
import type { Section, Template } from './template';

/** An `if` on the way to a value, and the outcome that its condition must have. */
export interface Guard {
  readonly condition: Data;
  readonly outcome: boolean;
}

export interface Reference {
  readonly to: Exclude<Section, 'outputs'>;
  /** Undefined if a function computes it. */
  readonly name: string | undefined;
  readonly via: 'get_resource' | 'get_attr' | 'Ref' | 'depends_on' | 'get_param' | 'condition' | 'group';
  /** Of the whole call, or of the bare name. */
  readonly path: Path;
  readonly namePath: Path;
  readonly guards: readonly Guard[];
}

/** Every mention of a resource, parameter or condition, at any depth and in both branches of an `if`. */
export const referencesIn = oncePer((template: Template): readonly Reference[] => {
  const references: Reference[] = [];
  for (const [section, content] of children(template.data)) {
    if (section === 'parameter_groups') {
      for (const [group] of children(content))
        for (const reference of new ReferenceFinder(template).findInGroup(group)) references.push(reference);
    } else if (section === 'conditions' || section === 'resources' || section === 'outputs') {
      for (const name of template[section].keys())
        for (const reference of referencesFrom(template, section, name)) references.push(reference);
    }
  }
  return references;
});

export function referencesTo(template: Template, section: Section, name: string): Reference[] {
  return referencesIn(template).filter((reference) => reference.to === section && reference.name === name);
}

interface Kept {
  readonly version: TemplateVersion;
  readonly section: Section;
  readonly name: string;
  readonly references: readonly Reference[];
}

/** Kept by body, which stays the same object for as long as it is not edited. */
const foundInBody = new WeakMap<DataMap, Kept>();

/** The references that one named thing makes. */
export function referencesFrom(template: Template, section: Section, name: string): readonly Reference[] {
  const { data, version } = template;
  const body = at(data, section, name);
  const kept = isMap(body) ? foundInBody.get(body) : undefined;
  if (kept?.name === name && kept.section === section && kept.version === version) return kept.references;
  const references = new ReferenceFinder(template).findIn(section, name);
  // What a `Ref` names depends on the resources that there are.
  if (isMap(body) && references.every(({ via }) => via !== 'Ref'))
    foundInBody.set(body, { version, section, name, references });
  return references;
}

/** The resource that a value names outright, with `get_resource` or `Ref`. */
export function resourceNamedBy(template: Template, value: Data | undefined): string | undefined {
  const call = asCall(value, template.version);
  if (typeof call?.args !== 'string') return undefined;
  const names = call.name === 'get_resource' || (call.name === 'Ref' && template.resources.has(call.args));
  return names ? call.args : undefined;
}

/** The parameter that a value names outright, with `get_param` or `Ref`. */
export function parameterNamedBy(template: Template, value: Data | undefined): string | undefined {
  const call = asCall(value, template.version);
  if (typeof call?.args !== 'string') return undefined;
  const names = call.name === 'get_param' || (call.name === 'Ref' && !template.resources.has(call.args));
  return names ? call.args : undefined;
}

class ReferenceFinder {
  private readonly references: Reference[] = [];

  constructor(private readonly template: Template) {}

  findInGroup(group: PathSegment): Reference[] {
    this.names('parameters', 'group', ['parameter_groups', group, 'parameters']);
    return this.references;
  }

  findIn(section: string, name: string): Reference[] {
    const path = [section, name];
    const body = at(this.template.data, section, name);
    if (section === 'conditions') this.condition(body, path, []);
    if (section !== 'resources' && section !== 'outputs') return this.references;
    for (const [key, value] of children(body)) {
      if (key === 'condition') this.condition(value, [...path, key], []);
      else if (key === 'depends_on') this.names('resources', 'depends_on', [...path, key]);
      else if (key !== 'type' && key !== 'description') this.value(value, [...path, key], []);
    }
    return this.references;
  }

  /** One bare name, or a list of them. */
  private names(to: Reference['to'], via: Reference['via'], path: Path): void {
    const value = at(this.template.data, ...path);
    const paths = isList(value) ? value.map((_, index) => [...path, index]) : [path];
    for (const namePath of paths) {
      const name = at(this.template.data, ...namePath);
      if (typeof name === 'string')
        this.references.push({ to, via, name, path: namePath, namePath, guards: [] });
    }
  }

  private condition(data: Data | undefined, path: Path, guards: readonly Guard[]): void {
    if (typeof data === 'string') {
      this.references.push({ to: 'conditions', via: 'condition', name: data, path, namePath: path, guards });
    }
    const call = onlyEntry(data);
    if (call?.name === 'not') {
      this.condition(call.args, [...path, 'not'], guards);
    } else if (call?.name === 'and' || call?.name === 'or') {
      for (const [index, part] of children(call.args))
        this.condition(part, [...path, call.name, index], guards);
    } else {
      this.value(data, path, guards);
    }
  }

  private value(data: Data | undefined, path: Path, guards: readonly Guard[]): void {
    const call = asCall(data, this.template.version);
    if (call?.name === 'if' && isList(call.args)) {
      const [condition = null, ...branches] = call.args;
      this.condition(condition, [...path, 'if', 0], guards);
      branches.forEach((branch, index) => {
        this.value(branch, [...path, 'if', index + 1], [...guards, { condition, outcome: index === 0 }]);
      });
      return;
    }
    if (call) this.call(call.name, call.args, path, guards);
    for (const [step, child] of children(data)) {
      if (typeof child === 'object' && child !== null) this.value(child, childPath(path, step), guards);
    }
  }

  private call(via: string, args: Data, path: Path, guards: readonly Guard[]): void {
    if (via !== 'get_resource' && via !== 'get_attr' && via !== 'get_param' && via !== 'Ref') return;
    const inList = isList(args) && (via === 'get_attr' || via === 'get_param');
    const written = inList ? args[0] : args;
    const name = typeof written === 'string' ? written : undefined;
    const isParameter = via === 'get_param' || (via === 'Ref' && !this.template.resources.has(name ?? ''));
    const namePath = inList ? childPath(path, via, 0) : childPath(path, via);
    this.references.push({ to: isParameter ? 'parameters' : 'resources', via, name, path, namePath, guards });
  }
}
