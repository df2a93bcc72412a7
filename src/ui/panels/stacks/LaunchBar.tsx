import './launch-bar.css';
import { CloudUpload, Rocket } from 'lucide-react';
import { type FormEvent, type ReactNode, useId } from 'react';
import { showOverlay, useCloud } from '../../../store';
import { createStack, useCreateForm, whyNotStackName } from '../../../store/cloud/create';
import { forgetStack } from '../../../store/cloud/link';
import { Button } from '../../kit/Button';
import { CloudAndProject, LaunchErrorNote } from './parts';
import { QuotaNote } from './QuotaNote';

/** The foot of the Parameters form: its values go into a new stack, or into the one that this work runs as. */
export default function LaunchBar(): ReactNode {
  const running = useCloud(({ link, isDeleted }) => (isDeleted ? undefined : link?.name));
  if (running === undefined) return <CreateForm />;
  return (
    <section className="launch-bar" aria-label="Launch">
      <p className="soft">
        This work runs as <strong>{running}</strong> in <CloudAndProject />.
      </p>
      <div className="dialog-actions">
        <Button title={`Unlink this work from ${running}, which stays as it is`} onClick={forgetStack}>
          New stack
        </Button>
        <Button look="primary" icon={CloudUpload} onClick={() => showOverlay({ kind: 'update-stack' })}>
          Update…
        </Button>
      </div>
    </section>
  );
}

function CreateForm(): ReactNode {
  const { name, isCreating, launchError, overQuota } = useCreateForm();
  const id = useId();
  const nameError = name.trim() === '' ? undefined : whyNotStackName(name.trim());
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!nameError) void createStack();
  };
  return (
    <form className="launch-bar" aria-label="Launch" onSubmit={submit}>
      <label htmlFor={id}>Stack name</label>
      <input
        id={id}
        className="input"
        autoComplete="off"
        spellCheck={false}
        value={name}
        aria-invalid={nameError !== undefined}
        aria-describedby={`${id}-about`}
        onChange={({ target }) => useCreateForm.setState({ name: target.value, launchError: undefined })}
      />
      <p id={`${id}-about`} className={nameError ? 'error-text' : 'soft'}>
        {nameError ?? (
          <>
            In <CloudAndProject />
          </>
        )}
      </p>
      {launchError && <LaunchErrorNote launchError={launchError} />}
      {overQuota && (
        <QuotaNote quota={overQuota}>
          <Button look="link" onClick={() => void createStack({ ignoresQuota: true })}>
            Create it anyway
          </Button>
        </QuotaNote>
      )}
      <div className="dialog-actions">
        <Button title="Validate and preview on Heat" onClick={() => showOverlay({ kind: 'check-stack' })}>
          Preview…
        </Button>
        <Button type="submit" look="primary" icon={Rocket} disabled={isCreating}>
          {isCreating ? 'Creating…' : 'Create stack'}
        </Button>
      </div>
    </form>
  );
}
