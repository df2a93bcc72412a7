import { flushPendingInput } from '../../store';
import { isInPopup, takesText } from '../kit/focus';
import { isShortcut } from '../kit/keys';
import { applicable, COMMAND_GROUPS } from './commands';

export function runShortcut(event: KeyboardEvent, everywhere: boolean): void {
  if (!everywhere && (takesText(event.target) || isInPopup(event.target) || isCopyingPageText(event))) return;
  const bound = Object.values(COMMAND_GROUPS)
    .flat()
    .filter(
      (candidate) =>
        !candidate.native &&
        (candidate.everywhere ?? false) === everywhere &&
        candidate.keys?.some((keys) => isShortcut(event, keys)),
    );
  // This is checked last, since some commands must look at the whole stack to tell whether they apply.
  const [command] = applicable(bound);
  if (!command || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  if (everywhere) flushPendingInput();
  command.run();
}

function isCopyingPageText(event: KeyboardEvent): boolean {
  const selection = getSelection();
  return (
    isShortcut(event, 'Mod+C') &&
    selection?.isCollapsed === false &&
    !takesText(selection.anchorNode?.parentElement ?? null)
  );
}
