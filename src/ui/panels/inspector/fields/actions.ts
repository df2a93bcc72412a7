import {
  ArrowRight,
  Braces,
  DollarSign,
  List,
  Pencil,
  TextCursorInput,
  Trash2,
  WrapText,
} from 'lucide-react';
import { extractParameter, tryIntent } from '../../../../hot/edits';
import { type Control, controlFor, type FormField, plainReferenceIn, setField } from '../../../../hot/forms';
import { asCall, EditRefused, type Template } from '../../../../hot/model';
import type { Data } from '../../../../hot/syntax';
import { selectionOf } from '../../../../store';
import type { TryIntent } from '../controls/RefusalMessage';
import { open } from '../navigation';
import type { FieldAction } from './SourcePicker';

interface FieldState {
  readonly field: FormField;
  readonly value: Data | undefined;
  readonly control: Control;
  readonly run: TryIntent;
  /** Shows another control. Undefined goes back to the field's own. */
  readonly show: (control: Control | undefined) => void;
  readonly rename: (() => void) | undefined;
  readonly remove: (() => void) | undefined;
}

/** What can be done to a field besides filling it in. */
export function actionsFor(
  template: Template,
  { field, value, control, run, show, rename, remove }: FieldState,
): FieldAction[] {
  const actions: FieldAction[] = [];
  const offer = (label: string, icon: FieldAction['icon'], action: () => void): void => {
    actions.push({ label, icon, run: action });
  };

  const naming = field.literal ? undefined : plainReferenceIn(template, value);
  if (naming && template[naming.section].has(naming.name))
    offer(`Go to ${naming.name}`, ArrowRight, () => open(selectionOf(naming.section, naming.name)));

  if (!field.literal && asCall(value, template.version)) {
    const plain = controlFor(template, field, undefined);
    const type = field.schema?.type;
    if (type === 'list' || type === 'map')
      offer(`Replace with an empty ${type}`, List, () => run(setField(field, type === 'list' ? [] : {})));
    else offer('Type a value', TextCursorInput, () => show(plain));
  }

  const extraction = extractParameter(field.path);
  if (!field.literal && !(tryIntent(template, extraction) instanceof EditRefused))
    offer(value === undefined ? 'New parameter' : 'Turn into a parameter', DollarSign, () => run(extraction));

  const own = controlFor(template, field, value);
  if (control === 'text' && (field.schema?.type ?? 'string') === 'string' && !field.schema?.custom)
    offer('Write several lines', WrapText, () => show('script'));
  if (control !== 'snippet') offer('Edit as YAML', Braces, () => show('snippet'));
  else if (own !== 'snippet') offer('Edit as a form', List, () => show(undefined));

  if (rename) offer('Rename the key', Pencil, rename);
  if (remove) offer('Remove', Trash2, remove);
  return actions;
}
