import { toLf } from '../files';
import { EditRefused, groupBy, read } from '../model';
import { type NetworkModel, networkInCloud, type Source } from '../network';
import { type ResourceInstance, Stack } from '../stack';
import { type Refusal, refuse } from '../syntax';
import { edit } from './intent';
import type { StackEdit } from './pass-between-files';
import { expectSound } from './soundness';

/** The outcome of an edit that may write to several files. */
export interface StackEdited {
  readonly ok: true;
  /** The new text of each file that has changed, with LF line ends. */
  readonly texts: ReadonlyMap<string, string>;
  readonly label: string;
  /** A sentence for each thing that the edit does beyond what was asked for. */
  readonly sideEffects: readonly string[];
  /** The new resource of the top template that the edit is about, if there is one. */
  readonly added?: string | undefined;
  /** The stack with the new texts. */
  readonly stack: Stack;
}

/** A stack whose files are being edited. Each step sees the stack that the earlier steps have made. */
export class StackDraft {
  texts = new Map<string, string>();
  top: Stack;

  /** `rootText` is the text of the stack's own template. */
  constructor(
    private readonly original: Stack,
    private readonly rootText: string,
  ) {
    this.top = original;
  }

  get model(): NetworkModel {
    return networkInCloud(this.top);
  }

  /** Returns the resource that a place in the model is written in. */
  resourceAt({ resource }: Source): ResourceInstance {
    const found = this.top.find(resource);
    if (!found) throw new EditRefused(`There is no resource at ${resource.join('/')}.`);
    return found;
  }

  /** The file is part of the stack from the next edit on. */
  addFile(path: string, text: string): void {
    this.texts.set(path, text);
  }

  /** Runs some steps. If one is refused, all of them are taken back, and the refusal is returned. */
  attempt<Result>(steps: () => Result): Result | EditRefused {
    const [texts, top] = [this.texts, this.top];
    this.texts = new Map(texts);
    try {
      return steps();
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
      [this.texts, this.top] = [texts, top];
      return error;
    }
  }

  /** Makes all the edits, or none if one is refused. */
  apply(edits: readonly StackEdit[]): void {
    const written = Array.from(
      groupBy(edits, ({ stack }) => stack.nesting.path),
      ([file, some]) => [file, this.edited(file, some)] as const,
    );
    for (const [file, text] of written) this.texts.set(file, text);
    const { launch } = this.original.tree;
    const [texts, reading] = [new Map(this.texts), read(this.textOf(this.original.nesting.path))];
    if (reading.status !== 'template') throw new EditRefused('The root template cannot be read.');
    this.top = Stack.root(reading.template, {
      ...launch,
      readFile: (path) => texts.get(path) ?? launch.readFile?.(path),
    });
  }

  textOf(file: string): string {
    const { nesting, tree } = this.original;
    return this.texts.get(file) ?? (file === nesting.path ? this.rootText : toLf(tree.textOf(file) ?? ''));
  }

  private edited(file: string, edits: readonly StackEdit[]): string {
    const inline = edits.map(({ stack }) => stack.caller).find((caller) => caller?.nestedTemplate?.isInline);
    if (inline)
      throw new EditRefused(`The template of ${inline.name} is written as text, so change it in the YAML.`);
    const result = edit(
      this.textOf(file),
      (draft) => {
        const before = draft.template;
        for (const { write } of edits) write(draft);
        expectSound(before, draft.template);
        return '';
      },
      (template) => (edits[0]?.stack ?? this.top).withTemplate(template),
    );
    if (!result.ok)
      throw new EditRefused(
        file === this.original.nesting.path ? result.reason : `In ${file}: ${result.reason}`,
      );
    return result.text;
  }
}

export type Outcome = Pick<StackEdited, 'label' | 'sideEffects' | 'added'>;

/** `text` is that of the stack's own template. */
export function editStack(
  top: Stack,
  text: string,
  steps: (draft: StackDraft) => Outcome,
): StackEdited | Refusal {
  const draft = new StackDraft(top, text);
  const outcome = draft.attempt(() => steps(draft));
  return outcome instanceof EditRefused
    ? refuse(outcome.message)
    : { ok: true, ...outcome, texts: draft.texts, stack: draft.top };
}

/** Runs the first of some ways that is not refused. If all are, the first refusal stands. */
export function firstThatWorks<Result>(...ways: readonly (() => Result)[]): Result {
  let refusal: EditRefused | undefined;
  for (const way of ways) {
    try {
      return way();
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? new EditRefused('There is no way to do that.');
}
