import { RotateCcw } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useId } from 'react';
import { cloudList, lacks } from '../../../hot/evaluate';
import { type LaunchField, takesEmptyText } from '../../../hot/preview';
import { baseName } from '../../../hot/project';
import { type State, trialValuesFor, tryValue, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { CloudPicker } from '../../kit/CloudPicker';

interface ParameterFieldProps {
  readonly field: LaunchField;
  /** Which of the cloud's lists its value comes from. */
  readonly cloudKind: string | undefined;
}

export function ParameterField({ field, cloudKind }: ParameterFieldProps): ReactNode {
  const { name, label, description, rules, setBy } = field;
  const id = useId();
  const tried = useStore((state) => {
    const values = trialValuesFor(state);
    return Object.hasOwn(values, name) ? values[name] : undefined;
  });
  const valueError = useStore((state) => errorAbout(name, state));
  const value = tried ?? field.default ?? '';
  const enter = (text: string): void => tryValue(name, text === (field.default ?? '') ? undefined : text);
  const isUnset = (tried ?? field.default) === undefined;
  const cloud = useStore((state) => state.cloud);
  const list = cloudList(cloud, cloudKind);
  const isList = field.type === 'comma_delimited_list';
  const names = (isList ? value.split(',') : [value]).filter(Boolean);
  const lacking = list ? names.filter((each) => lacks(list, each)) : [];
  const control: ControlProps = {
    id,
    className: 'input',
    value,
    placeholder: isUnset ? (field.prompt ?? 'Asked for at launch') : 'Empty text',
    'aria-invalid': valueError !== undefined,
    'aria-describedby': `${id}-about`,
    onChange: ({ target }) => enter(target.value),
  };

  return (
    <div className="parameter" data-tried={tried !== undefined}>
      <div className="parameter-name">
        <label id={`${id}-label`} htmlFor={id}>
          {label}
        </label>
        {label !== name && <code className="soft truncated">{name}</code>}
        {tried !== undefined && (
          <IconButton icon={RotateCcw} label={`Reset ${name}`} onClick={() => tryValue(name, undefined)} />
        )}
        {isUnset && field.prompt === undefined && takesEmptyText(field) && (
          <button
            type="button"
            className="parameter-empty"
            aria-describedby={`${id}-label`}
            onClick={() => tryValue(name, '')}
          >
            Try empty
          </button>
        )}
        <CloudPicker
          kind={cloudKind}
          name={name}
          className="parameter-cloud"
          onPick={(picked) => enter(isList ? [...new Set([...names, picked])].join() : picked)}
        />
      </div>
      <Control field={field} {...control} />
      <div id={`${id}-about`}>
        {valueError && <p className="error-text">{valueError}</p>}
        {lacking.length > 0 && (
          <p className="parameter-warning">
            {cloud?.name} has no {list?.noun} {lacking.join(', ')}.
          </p>
        )}
        {setBy && tried === undefined && (
          <p className="soft" title={setBy}>
            Set by {baseName(setBy)}
          </p>
        )}
        {description && (
          <p className="soft" title={description}>
            {description}
          </p>
        )}
        {rules.length > 0 && <p className="soft">{rules.join(' · ')}</p>}
      </div>
    </div>
  );
}

interface ControlProps {
  readonly id: string;
  readonly className: string;
  readonly value: string;
  readonly placeholder: string | undefined;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string;
  readonly onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) => void;
}

function Control({ field, ...props }: ControlProps & { readonly field: LaunchField }): ReactNode {
  const { hidden, choices, type } = field;
  if (hidden) return <input type="password" autoComplete="off" {...props} />;
  if (choices) {
    const { placeholder, ...rest } = props;
    return (
      <select {...rest}>
        {[...new Set([field.default ?? '', ...choices])]
          .toSorted((a, b) => choices.indexOf(a) - choices.indexOf(b))
          .map((choice) => (
            <option key={choice} value={choice}>
              {choice || placeholder}
            </option>
          ))}
      </select>
    );
  }
  if (type === 'number') return <input inputMode="decimal" autoComplete="off" {...props} />;
  // A text area even for one line, since an input would flatten a script that is pasted into it.
  return (
    <textarea rows={Math.min(6, props.value.split('\n').length)} wrap="off" spellCheck={false} {...props} />
  );
}

/** The form says what the Problems list says, so that the two cannot disagree. */
function errorAbout(name: string, { shown: { drawing } }: State): string | undefined {
  const entry = drawing?.analysis.outline.find((each) => each.section === 'parameters' && each.name === name);
  return (
    entry &&
    drawing?.analysis.diagnostics.find(
      ({ rule, start }) => rule === 'parameter-value' && entry.start <= start && start <= entry.end,
    )?.message
  );
}
