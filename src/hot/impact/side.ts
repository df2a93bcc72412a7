import {
  isKnown,
  pythonText,
  type ResourcePath,
  resourceWithId,
  type Value,
  type ValueMap,
} from '../evaluate';
import { isSecretName } from '../kinds/secret-names';
import { secretsByName, withPasswordsMasked } from '../project/credentials';
import { MAX_STACK_DEPTH, Stack } from '../stack';
import { children, isScalar } from '../syntax';
import { abridged } from '../words';
import { ValueComparer } from './compare';
import { ComparedGroup } from './compared-group';
import type { ComparedResource, Container, WhyClosed } from './compared-resource';
import { ComparedStack } from './compared-stack';

/** The tree of stacks before the update, or the one after it. */
export class UpdateSide {
  readonly root: ComparedStack;
  /** Compares a value from before the update with one of this side. */
  readonly comparer: ValueComparer;
  /** The types that nothing maps. They are taken to stand for the same on the other side. */
  readonly unmappedTypes = new Set<string>();
  private readonly missingTemplates = new Set<string>();
  private readonly stacks: ComparedStack[] = [];
  private readonly secrets = new Set<string>();
  private readonly searchedFiles = new Set<string>();

  constructor(
    { template, tree }: Stack,
    /** Only the side after the update has one. */
    readonly before?: UpdateSide,
  ) {
    const stack = Stack.root(
      template,
      tree.launch,
      (group, fresh) => this.find(group.path)?.rosterFrom(fresh) ?? fresh,
    );
    this.comparer = new ValueComparer(before ?? this, this);
    this.root = new ComparedStack(this, stack, undefined, before?.root);
    this.register(this.root);
  }

  find([first = '', ...rest]: ResourcePath): ComparedResource | undefined {
    return rest.reduce((found, name) => found?.contents?.resource(name), this.root.resource(first));
  }

  resourceWithId(id: Value | undefined): ComparedResource | undefined {
    const path = resourceWithId(id);
    return path && this.find(path);
  }

  /** Returns the properties of the built-in resource whose ID a value is. */
  readonly propertiesOf = (id: Value | undefined): ValueMap | undefined => {
    const resource = this.resourceWithId(id);
    return resource?.builtinType ? resource.values : undefined;
  };

  /** Returns the stack that the resource at a path holds, or the root for an empty path. */
  stackIn(path: ResourcePath): ComparedStack | undefined {
    const contents = path.length === 0 ? this.root : this.find(path)?.contents;
    return contents?.kind === 'stack' ? contents : undefined;
  }

  /** Returns what a resource holds, or why that cannot be compared. Undefined if it holds nothing. */
  open(resource: ComparedResource): Container | WhyClosed | undefined {
    const { instance } = resource;
    if (instance.isExternal) return undefined;
    const { nested, members } = instance;
    if (nested) {
      if (!nested.stack)
        return nested.status === 'missing' || nested.status === 'unreadable' ? nested.status : 'limit';
      const old = resource.updatedContents;
      return this.register(
        new ComparedStack(this, nested.stack, resource, old?.kind === 'stack' ? old : undefined),
      );
    }
    if (!members || !resource.membership) return undefined;
    if (members.count !== 0 && !members.roster.define(members.roster.nameAt(0) ?? '0')) return 'undefined';
    if (instance.depth >= MAX_STACK_DEPTH) return 'limit';
    const old = resource.updatedContents;
    return new ComparedGroup(
      this,
      resource,
      members,
      resource.membership,
      old?.kind === 'group' ? old : undefined,
    );
  }

  /** Records a stack that takes part in the comparison, and learns the values of its secret parameters. */
  private register(compared: ComparedStack): ComparedStack {
    this.stacks.push(compared);
    // A change may hide a parameter or stop hiding it, and its value on the other side is then a secret too.
    const versions = compared.previous ? [compared, compared.previous] : [compared];
    for (const name of new Set(versions.flatMap(({ template }) => [...template.parameters.keys()])))
      if (isSecretName(name) || versions.some(({ stack }) => stack.secrets.hasParameter(name)))
        for (const version of versions) if (version.hasValue(name)) this.hide(version.parameter(name));
    return compared;
  }

  noteMissingTemplate(file: string): void {
    this.missingTemplates.add(file);
  }

  get missingFiles(): string[] {
    const read = this.stacks.flatMap((each) =>
      Array.from(each.stack.missing.files, (file) => each.quote(file)),
    );
    return [...new Set([...read, ...this.missingTemplates])];
  }

  /** Says what is not known and is taken to be the same on both sides. Ask once the whole update is worked out. */
  get assumptions(): string[] {
    const unsetBefore = new Set(this.before?.unsetParameters);
    const lists = {
      'Parameters without a value': this.unsetParameters.filter((name) =>
        unsetBefore.has(this.root.renames.get(name) ?? name),
      ),
      'Missing files': this.missingFiles,
      'Unmapped types': [...this.unmappedTypes],
    };
    return Object.entries(lists).flatMap(([label, names]) =>
      names.length > 0 ? `${label} are taken to be the same on both sides: ${abridged(names)}.` : [],
    );
  }

  /** The secret values of this side and of the one before it. */
  get secretTexts(): string[] {
    const { tree } = this.root.stack;
    for (const file of tree.filesRead) {
      if (this.searchedFiles.has(file)) continue;
      this.searchedFiles.add(file);
      for (const secret of secretsByName(file, tree.textOf(file) ?? '')) this.secrets.add(secret);
    }
    return [...this.secrets, ...(this.before?.secretTexts ?? [])];
  }

  /** Whether a text holds a secret of either side, or a part of one. This catches a secret that is also written out. */
  reveals(text: string): boolean {
    const isTelling = (secret: string): boolean =>
      text.includes(secret) || (text.length > 3 && secret.includes(text));
    return this.secretTexts.some(isTelling) || withPasswordsMasked(text) !== text;
  }

  private get unsetParameters(): string[] {
    const names = this.stacks.flatMap((each) =>
      Array.from(each.stack.missing.parameters, (name) => each.quote(name)),
    );
    return [...new Set(names)];
  }

  private hide(value: Value): void {
    if (!isKnown(value) || value === '') return;
    if (isScalar(value)) this.secrets.add(pythonText(value));
    for (const [, part] of children(value)) this.hide(part);
  }
}
