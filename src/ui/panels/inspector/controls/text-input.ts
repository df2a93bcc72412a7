import { type ChangeEvent, type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { create } from 'zustand';
import type { Intent } from '../../../../hot/edits';
import { displayPath } from '../../../../hot/model';
import { type Path, type PathSegment, type Refusal, startsWith } from '../../../../hot/syntax';
import {
  fileKeyOf,
  getState,
  notifyError,
  redo,
  registerPendingInput,
  tryEdit,
  undo,
} from '../../../../store';
import { isShortcut } from '../../../kit/keys';
import { focusPanel } from '../navigation';

/** Typing that is not in the template yet. It outlives its text box, and is found again by its path. */
interface Unsaved {
  readonly sheet: string;
  readonly path: Path;
  readonly text: string;
  /** What the template said when it was typed. Once that changes, the typing is out of date. */
  readonly over: string;
  readonly refusal?: Refusal;
}

const useUnsaved = create<Readonly<Record<string, Unsaved | undefined>>>(() => ({}));

// Typing that was refused is in no file, so the browser asks before the page that holds it goes.
window.addEventListener('beforeunload', (event) => {
  if (unsavedBeneath([]).length > 0) event.preventDefault();
});

/** The keys or indexes beneath a path that have typing waiting for them. */
export function unsavedBeneath(path: Path): PathSegment[] {
  const sheet = fileKeyOf(getState());
  return Object.values(useUnsaved.getState()).flatMap((unsaved) =>
    unsaved?.sheet === sheet && startsWith(unsaved.path, path) ? (unsaved.path[path.length] ?? []) : [],
  );
}

export function hasUnsaved(path: Path): boolean {
  return Object.values(useUnsaved.getState()).some((unsaved) => unsaved && startsWith(unsaved.path, path));
}

export function discardBeneath(path: Path): void {
  const kept = Object.entries(useUnsaved.getState()).filter(([, one]) => one && !startsWith(one.path, path));
  useUnsaved.setState(Object.fromEntries(kept), true);
}

interface TextInputOptions {
  readonly path: Path;
  /** Tells apart the text boxes that write to one path. */
  readonly kind: string;
  readonly written: string;
  readonly intent: (text: string) => Intent;
  /** Enter is a line break, and it takes Mod+Enter to commit. */
  readonly multiline?: boolean;
}

type TextElement = HTMLInputElement | HTMLTextAreaElement;

export interface TextInputState {
  readonly refusal: Refusal | undefined;
  /** Writes what was typed, and says whether the template now has it. */
  readonly commit: () => boolean;
  readonly box: {
    readonly value: string;
    readonly spellCheck: false;
    readonly autoComplete: 'off';
    readonly 'aria-invalid': boolean;
    readonly onChange: (event: ChangeEvent<TextElement>) => void;
    readonly onBlur: () => void;
    readonly onKeyDown: (event: KeyboardEvent<TextElement>) => void;
  };
}

/** A text box that writes one undo step on Enter, on blur, or when its form goes. Escape reverts. */
export function useTextInput({
  path,
  kind,
  written,
  intent,
  multiline = false,
}: TextInputOptions): TextInputState {
  const [sheet] = useState(() => fileKeyOf(getState()));
  const key = JSON.stringify([sheet, path, kind]);
  const stored = useUnsaved((all) => all[key]);
  const unsaved = stored?.over === written ? stored : undefined;
  const keep = (next: Unsaved | undefined): void => useUnsaved.setState({ [key]: next });

  const write = (): Refusal | undefined => {
    const typed = useUnsaved.getState()[key];
    if (typed?.over !== written || fileKeyOf(getState()) !== sheet) return undefined;
    const refusal = tryEdit(intent(typed.text));
    keep(refusal && { ...typed, refusal });
    return refusal;
  };
  // Refused text waits for the user, and is not tried again automatically.
  const writeIfNew = (): Refusal | undefined => useUnsaved.getState()[key]?.refusal ?? write();

  const leave = useEffectEvent(() => {
    const refusal = writeIfNew();
    if (refusal) notifyError(`${displayPath(path)} was not changed. ${refusal.reason}`);
  });
  useEffect(() => () => leave(), []);
  useEffect(() => registerPendingInput(() => leave()), []);
  useEffect(() => {
    if (stored && !unsaved) useUnsaved.setState({ [key]: undefined });
  }, [key, stored, unsaved]);

  const onKeyDown = (event: KeyboardEvent<TextElement>): void => {
    const pressed = (shortcut: string): boolean => isShortcut(event.nativeEvent, shortcut);
    if (event.nativeEvent.isComposing) return;
    if (pressed('Mod+Enter') || (pressed('Enter') && !multiline)) write();
    // A script is too much typing to lose to one key, so it is written, and undo can take it back.
    else if (unsaved && !unsaved.refusal && kind === 'lines' && pressed('Escape')) write();
    else if (unsaved && pressed('Escape')) keep(undefined);
    else if (unsaved || !runPageShortcut(event)) return;
    event.preventDefault();
  };

  return {
    refusal: unsaved?.refusal,
    commit: () => !write(),
    box: {
      value: unsaved?.text ?? written,
      spellCheck: false,
      autoComplete: 'off',
      'aria-invalid': unsaved?.refusal !== undefined,
      onChange: ({ target: { value: text } }) =>
        keep(text === written ? undefined : { sheet, path, text, over: written }),
      onBlur: () => void writeIfNew(),
      onKeyDown,
    },
  };
}

/** Runs the page's shortcuts from a control in which nothing is being typed. Otherwise controls get all keys. */
export function runPageShortcut({ nativeEvent }: KeyboardEvent): boolean {
  if (isShortcut(nativeEvent, 'Mod+Z')) undo();
  else if (isShortcut(nativeEvent, 'Mod+Shift+Z') || isShortcut(nativeEvent, 'Mod+Y')) redo();
  else if (isShortcut(nativeEvent, 'Escape')) focusPanel();
  else return false;
  return true;
}
