import './parameters.css';
import { Download, LogOut, RotateCcw, Table2, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { callerIn, stackFor } from '../../../hot/analyse';
import { cloudKindOfParameter } from '../../../hot/forms';
import { hasWithheldValue, type Template } from '../../../hot/model';
import {
  environmentFile,
  type LaunchField,
  launchForm,
  placeholderGroup,
  withEnvironmentDefault,
} from '../../../hot/preview';
import {
  activeRole,
  analysisOptions,
  clearTrialValues,
  getState,
  goOut,
  placeholderKey,
  shownText,
  showOverlay,
  toggleParameters,
  trialValuesFor,
  useCloud,
  useStore,
  withInserts,
} from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { download } from '../../kit/download';
import { ErrorBoundary, FailureStrip } from '../../kit/ErrorBoundary';
import { lazily } from '../../kit/lazily';
import { useReading, useStack } from '../../kit/reading';
import { SearchBox } from '../../kit/SearchBox';
import { ParameterField } from './ParameterField';
import { PassedField } from './PassedField';
import { SaveMenu } from './SaveMenu';

const LaunchBar = lazily(() => import('../stacks/LaunchBar'));

/** With more parameters than this, the form gets a search box. */
const FEW = 8;

/** The form that a launch would show. Its values are only tried: the template stays as it is. */
export function Parameters(): ReactNode {
  const template = useReading()?.template;
  const hasTried = useStore((state) => Object.keys(trialValuesFor(state)).length > 0);
  const via = useStore(({ shown }) => shown.drawing?.analysis.via);
  const options = useStore(analysisOptions);
  const caller = useMemo(() => callerIn(options), [options]);
  const hasEnvironments = useStore(({ workspace }) => workspace.environments.length > 0);
  const isTemplate = useStore((state) => activeRole(state) === 'template');
  const stack = useStack(via !== undefined || hasEnvironments);
  const hasCloud = useCloud(({ identity }) => identity !== undefined);
  const isRoot = useStore(({ workspace }) => workspace.active === workspace.root);
  const withheld = useCloud((cloud) => cloud.withheld);
  const asLaunched = (written: LaunchField): LaunchField => {
    const field = stack ? withEnvironmentDefault(written, stack) : written;
    const sources = { isRoot, isTyped: false, isSet: field.setBy !== undefined };
    const isKept = isRoot && withheld && hasWithheldValue(field.name, withheld, sources);
    return isKept
      ? { ...field, default: undefined, setBy: undefined, prompt: 'Kept as the stack has it' }
      : field;
  };
  const [query, setQuery] = useState('');
  const expansion = useStore((state) => withInserts(shownText(state), state));
  const placeholders = Array.from(expansion?.placeholders.keys() ?? [], placeholderKey);
  const declared = template?.parameters.size ?? 0;
  const count = declared + placeholders.length;
  const wanted = count > FEW ? query.trim().toLowerCase() : '';
  const groups = [placeholderGroup(placeholders), ...(template ? launchForm(template) : [])]
    .map((group) => ({
      ...group,
      fields: group.fields.filter(({ name, label }) => `${name} ${label}`.toLowerCase().includes(wanted)),
    }))
    .filter(({ fields }) => fields.length > 0);

  return (
    <aside className="parameters" aria-label="Parameters" tabIndex={-1}>
      <div className="parameters-heading">
        <h2>Parameters</h2>
        <IconButton
          icon={Table2}
          label="Compare environments"
          onClick={() => showOverlay({ kind: 'grid' })}
        />
        {!via && (
          <IconButton
            icon={Download}
            label="Export environment"
            disabled={declared === 0}
            onClick={() => template && exportEnvironment(template)}
          />
        )}
        <IconButton icon={X} label="Close parameters" onClick={toggleParameters} />
        <p className="soft">
          {via
            ? 'This is a nested template, so its values come from the template that uses it.'
            : 'Try values and watch the stack follow. The template stays as it is.'}
        </p>
        {count > FEW && <SearchBox label="Find a parameter" value={query} onChange={setQuery} />}
      </div>
      <div className="parameters-form">
        {groups.length === 0 && (
          <p className="soft">
            {count > 0
              ? `No parameter matches “${query}”.`
              : `This ${isTemplate ? 'template' : 'file'} has no parameters.`}
          </p>
        )}
        {groups.map(({ label, description, fields }) => (
          <section key={fields[0]?.name}>
            {label && <h3>{label}</h3>}
            {description && <p className="soft">{description}</p>}
            {fields.map((field) =>
              stack && caller && !placeholders.includes(field.name) ? (
                <PassedField key={field.name} field={field} stack={stack} caller={caller} />
              ) : (
                <ParameterField
                  key={field.name}
                  field={asLaunched(field)}
                  cloudKind={hasCloud && template ? cloudKindOfParameter(template, field.name) : undefined}
                />
              ),
            )}
          </section>
        ))}
      </div>
      {via ? (
        <div className="parameters-actions">
          <Button icon={LogOut} title={via.root} onClick={() => goOut(0)}>
            Try values in the root
          </Button>
        </div>
      ) : (
        <div className="parameters-actions">
          {isRoot && <SaveMenu disabled={!hasTried || declared === 0} />}
          <Button look="quiet" icon={RotateCcw} disabled={!hasTried} onClick={clearTrialValues}>
            Reset
          </Button>
        </div>
      )}
      {hasCloud && (
        <ErrorBoundary subject="Launching" fallback={FailureStrip}>
          <LaunchBar />
        </ErrorBoundary>
      )}
    </aside>
  );
}

function exportEnvironment(template: Template): void {
  const state = getState();
  const text = environmentFile(stackFor(template, analysisOptions(state)), trialValuesFor(state));
  download('environment.yaml', new TextEncoder().encode(text));
}
