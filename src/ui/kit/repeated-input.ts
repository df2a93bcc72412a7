/**
 * A click often changes what lies under the pointer: a row goes and the next one moves up, or a question appears where
 * the button was. The second half of a double click would then act on something that the user has not seen. A key that
 * is held down does the same to whatever gets the focus next. This file stops both for the whole page, so that no
 * control has to guard itself.
 */

/** Spread this on a control that stays in its place and is meant to be pressed in quick succession, such as Undo. */
export const REPEATABLE = { 'data-repeatable': true } as const;

const CONTROLS = [
  'button',
  'a',
  'label',
  'select',
  'summary',
  'input:is([type=checkbox], [type=radio])',
  '[role^=menuitem]',
  '[role=option]',
  '[role=tab]',
  '[role=treeitem]',
  '.scrim',
  // Monaco's lists of quick fixes and completions.
  '.monaco-list-row',
].join(', ');

const TEXT_AREAS = 'textarea, .native-edit-context';
const TEXT_FIELDS = `input:not([type=checkbox], [type=radio]), ${TEXT_AREAS}`;

/** The keys that press or delete what has the focus. */
const ACTING_KEYS = ['Enter', ' ', 'Delete', 'Backspace'];

export function ignoreAccidentalRepeats(): void {
  ignoreRepeatedClicks();
  ignoreHeldKeys();
}

function ignoreRepeatedClicks(): void {
  let pressed: Element | undefined;
  let firstPressed: Element | undefined;
  let lastPress: { readonly event: PointerEvent; readonly panel: Element | undefined } | undefined;
  let firstPanel: Element | undefined;
  // Only mouse events count the clicks, and the control may be gone by the time that one arrives.
  const notePress = (event: PointerEvent): void => {
    pressed = controlAt(event);
    const panel = panelAt(event);
    // A menu opens on the press itself, so that has to be stopped before the clicks are counted.
    if (lastPress && panel !== lastPress.panel && followsClosely(lastPress.event, event))
      event.stopPropagation();
    lastPress = { event, panel };
  };
  const filter = (event: MouseEvent): void => {
    if (event.detail === 1) [firstPressed, firstPanel] = [pressed, lastPress?.panel];
    if (event.detail < 2 || event.button !== 0) return;
    const control = controlAt(event);
    // Away from controls, a double click selects a word or opens a nested template.
    const isMeant = control === firstPressed && (control === undefined || isRepeatable(control));
    if (!isMeant || panelAt(event) !== firstPanel) ignore(event);
  };
  window.addEventListener('pointerdown', notePress, true);
  for (const type of ['mousedown', 'click', 'dblclick'] as const) window.addEventListener(type, filter, true);
}

/** The usual limits of a double click, in milliseconds and pixels. */
const DOUBLE_CLICK = { time: 500, distance: 4 };

function followsClosely(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.button === 0 &&
    second.timeStamp - first.timeStamp < DOUBLE_CLICK.time &&
    distance <= DOUBLE_CLICK.distance
  );
}

/** The inspector opens over the canvas, and so may come under the pointer between two clicks. */
function panelAt(event: Event): Element | undefined {
  return targetOf(event)?.closest('[data-covers="right"]') ?? undefined;
}

function ignoreHeldKeys(): void {
  let firstTarget: Element | undefined;
  const filter = (event: KeyboardEvent): void => {
    if (!ACTING_KEYS.includes(event.key)) return;
    const target = targetOf(event);
    if (!event.repeat) firstTarget = target;
    else if (!target || target !== firstTarget || !mayRepeat(event, target)) ignore(event);
  };
  window.addEventListener('keydown', filter, true);
}

function mayRepeat(event: KeyboardEvent, target: Element): boolean {
  if (isRepeatable(target)) return true;
  // In a field of one line, Enter submits.
  if (event.key === 'Enter') return target.matches(TEXT_AREAS);
  // Away from controls, the space bar scrolls or pans.
  return target.matches(TEXT_FIELDS) || (event.key === ' ' && controlAt(event) === undefined);
}

/** Monaco draws its context menu in a shadow root, which `event.target` does not enter. */
function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** A text field is no control here, even inside a label. */
function controlAt(event: Event): Element | undefined {
  const target = targetOf(event);
  return target?.matches(TEXT_FIELDS) ? undefined : (target?.closest(CONTROLS) ?? undefined);
}

function isRepeatable(control: Element): boolean {
  // In Monaco's list of references, one click previews a place and two go there.
  return control.matches('[data-repeatable], .ref-tree .monaco-list-row');
}

/** Other listeners on the window still run. The canvas has one for a double click whose card the inspector has covered. */
function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
