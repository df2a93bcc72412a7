import './fields.css';
import { Eye, EyeOff, Lock, RefreshCw, X } from 'lucide-react';
import { type FocusEvent, type ReactNode, use, useEffect, useId, useRef, useState } from 'react';
import { renameKey } from '../../../../hot/edits';
import {
  aboutField,
  type Control,
  cloudKindAt,
  controlFor,
  type FormField,
  hintFor,
  MASK,
  nameOf,
  nameWarning,
  plainReferenceIn,
  setField,
  UPDATE_EFFECTS,
  updateEffect,
} from '../../../../hot/forms';
import { asCall } from '../../../../hot/model';
import { at, type Data, equal } from '../../../../hot/syntax';
import { tryEdit, useStore } from '../../../../store';
import { IconButton } from '../../../kit/Button';
import { CloudPicker } from '../../../kit/CloudPicker';
import { ShowHintContext, useFormTemplate } from '../contexts';
import { BooleanBox, ChoiceBox, ChoicesBox } from '../controls/Choices';
import { CodeBox } from '../controls/CodeBox';
import type { ControlProps } from '../controls/control';
import { NameBox } from '../controls/NameBox';
import { RefusalMessage, type TryIntent, useTryIntent } from '../controls/RefusalMessage';
import { ProseBox, TextBox } from '../controls/TextBox';
import { discardBeneath, hasUnsaved } from '../controls/text-input';
import { actionsFor } from './actions';
import { ListFields } from './ListFields';
import type { MapFieldsProps } from './MapFields';
import { MapFields } from './MapFields';
import { RuleTable } from './RuleTable';
import type { FieldRowProps } from './row';
import { SourcePicker } from './SourcePicker';

const ONE_LINE: readonly Control[] = ['reference', 'text', 'choice', 'boolean'];

/** A field's label, its control, and the menu of all else. The same for every type and at every depth. */
export function FieldRow({ field, isNew = false, onDiscard, firstKey, renamable }: FieldRowProps): ReactNode {
  const { template } = useFormTemplate();
  const showHint = use(ShowHintContext);
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  const [run, refusal] = useTryIntent();
  const [renaming, setRenaming] = useState(false);
  const [revealed, setRevealed] = useState(false);
  const written = at(template.data, ...field.path);
  const [chosen, choose] = useChosenControl(written);

  const control = chosen ?? controlFor(template, field, written);
  // A function stays in the template until what is typed in its place is committed.
  const value = chosen && chosen !== 'snippet' && asCall(written, template.version) ? undefined : written;
  const masked = field.schema?.secret === true && !revealed;
  const name = nameOf(field);
  const key = field.steps.at(-1);
  const isItem = typeof key === 'number';
  const isRecordItem = isItem && control === 'map';
  const hasCloud = useStore(({ cloud }) => cloud !== undefined);

  useEffect(() => {
    if (isNew || chosen) focusControl(row.current);
  }, [isNew, chosen]);

  // What is picked from the menu takes the place of any typing that was refused.
  const replace: TryIntent = (intent) => {
    const isDone = run(intent);
    if (isDone) discardBeneath(field.path);
    return isDone;
  };
  // A box that was left empty must not go on hiding the function that is still there.
  const onBlur = ({ currentTarget, relatedTarget: next }: FocusEvent): void => {
    const staysInRow = currentTarget.contains(next) || next?.closest('[role=dialog]');
    if (value !== written && !staysInRow && !hasUnsaved(field.path)) choose(undefined);
  };
  const clear = (): void => {
    discardBeneath(field.path);
    if (written === undefined) onDiscard?.();
    else run(setField(field, undefined));
  };
  const remove = (written === undefined ? onDiscard : !field.required) ? clear : undefined;
  const rename = renamable && written !== undefined ? () => setRenaming(true) : undefined;

  return (
    <div
      ref={row}
      className="field"
      data-control={control}
      data-size={ONE_LINE.includes(control) ? 'line' : 'block'}
      data-item={isItem}
      onFocusCapture={() => showHint(hintFor(template, field))}
      onBlurCapture={onBlur}
    >
      {renaming && (
        <NameBox
          label={`New name for ${name}`}
          initial={String(key)}
          onName={(to) => tryEdit(renameKey(field.path, to))}
          onClose={() => setRenaming(false)}
        />
      )}
      {!isItem && <Label id={id} field={field} />}
      {masked && control !== 'text' && written !== undefined ? (
        <span className="input control masked">{MASK}</span>
      ) : (
        <ControlBox control={control} masked={masked} firstKey={firstKey} {...{ id, field, value, run }} />
      )}
      {field.schema?.secret && (
        <span className="field-reveal">
          <IconButton
            icon={revealed ? EyeOff : Eye}
            label={`${revealed ? 'Mask' : 'Show'} ${name}`}
            onClick={() => setRevealed(!revealed)}
          />
        </span>
      )}
      {hasCloud && control === 'text' && !field.schema?.secret && (
        <CloudPicker
          kind={cloudKindAt(template, field.path)}
          name={name}
          className="field-cloud"
          onPick={(picked) => replace(setField(field, picked))}
        />
      )}
      {!isRecordItem && (
        <SourcePicker
          field={field}
          naming={control === 'reference' ? plainReferenceIn(template, written) : undefined}
          run={replace}
          actions={() =>
            actionsFor(template, {
              field,
              value: written,
              control,
              run: replace,
              show: choose,
              rename,
              remove,
            })
          }
        />
      )}
      {remove && (
        <span className="field-remove">
          {/* The menu has this action too, so the keyboard need not stop here at every row. */}
          <IconButton icon={X} label={`Remove ${name}`} tabIndex={isRecordItem ? 0 : -1} onClick={remove} />
        </span>
      )}
      <RefusalMessage refusal={refusal} />
    </div>
  );
}

/** A whole form: a row for each key of a map. */
export function Form(props: Omit<MapFieldsProps, 'Row'>): ReactNode {
  return <MapFields Row={FieldRow} {...props} />;
}

/** A control that the user asked for. YAML stays until they leave it; any other, until the value changes. */
function useChosenControl(
  written: Data | undefined,
): [Control | undefined, (control: Control | undefined) => void] {
  const [chosen, setChosen] = useState<{ control: Control; over: Data | undefined }>();
  if (chosen && chosen.control !== 'snippet' && !equal(chosen.over, written)) setChosen(undefined);
  return [chosen?.control, (control) => setChosen(control && { control, over: written })];
}

function focusControl(row: HTMLElement | null): void {
  row?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
}

function Label({ id, field }: { readonly id: string; readonly field: FormField }): ReactNode {
  const { template } = useFormTemplate();
  const effect = updateEffect(template, field);
  const warning = nameWarning(field);
  const key = String(field.steps.at(-1));
  return (
    <div className="field-label">
      <label className="truncated" htmlFor={id} title={aboutField(field) ?? key}>
        {key}
        {field.required && ' *'}
      </label>
      {effect && (
        <span
          className="field-mark"
          role="img"
          aria-label={UPDATE_EFFECTS[effect]}
          title={UPDATE_EFFECTS[effect]}
        >
          {effect === 'replaces' ? <RefreshCw /> : <Lock />}
        </span>
      )}
      {warning && <span className="field-warning">{warning}</span>}
    </div>
  );
}

interface ControlBoxProps extends ControlProps {
  readonly control: Control;
  readonly masked: boolean;
  readonly firstKey: string | undefined;
}

function ControlBox({ control, masked, firstKey, ...props }: ControlBoxProps): ReactNode {
  switch (control) {
    case 'reference':
      return null;
    case 'text':
      return <TextBox masked={masked} {...props} />;
    case 'prose':
      return <ProseBox {...props} />;
    case 'script':
      return <CodeBox key={control} as="lines" {...props} />;
    case 'snippet':
      return <CodeBox key={control} as="snippet" {...props} />;
    case 'boolean':
      return <BooleanBox {...props} />;
    case 'choice':
      return <ChoiceBox {...props} />;
    case 'choices':
      return <ChoicesBox {...props} />;
    case 'list':
      return <ListFields Row={FieldRow} field={props.field} />;
    case 'map':
      return <MapFields Row={FieldRow} field={props.field} firstKey={firstKey} />;
    case 'rules':
      return <RuleTable Row={FieldRow} {...props} />;
  }
}
