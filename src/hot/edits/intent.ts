import { NEWEST_VERSION } from '../catalog';
import { Draft, EditRefused, read, readParsed, readTemplate, type Template } from '../model';
import { inContext, type Stack, stackOf } from '../stack';
import { applyChanges, lineNumberOf, memberAt, type Refusal, refuse } from '../syntax';

/**
 * What the user wants, in names and paths. It writes to the draft, returns a sentence that says
 * what it did, and throws `EditRefused` to refuse.
 */
export type Intent = (draft: Draft) => string;

export interface AppliedEdit {
  readonly ok: true;
  readonly text: string;
  readonly label: string;
  /** The edit changed more than the user pointed at, and the label says what. */
  readonly hasSideEffects: boolean;
  /** The resources that are there now and were not before. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

/**
 * Carries out an intent on a text with LF line ends. It is the only way in which a template is edited. `stackFor` gives
 * the template its environment and values.
 */
export function edit(
  text: string,
  intent: Intent,
  stackFor: (template: Template) => Stack = stackOf,
): AppliedEdit | Refusal {
  const reading = read(text);
  if (reading.status === 'empty') {
    const started = `${text}${/(^|\n)$/.test(text) ? '' : '\n'}heat_template_version: ${NEWEST_VERSION.date}\n`;
    const result = edit(started, intent, stackFor);
    return result.ok ? result : refuse(`The template is empty. ${result.reason}`);
  }
  if (reading.status !== 'template') {
    const line = lineNumberOf(text, reading.range.start);
    return reading.status === 'broken'
      ? refuse(`Fix the YAML on line ${line} first. ${reading.message}`, line)
      : refuse(reading.message);
  }

  const { document, template } = reading;
  const tried = tryIntent(inContext(stackFor(template)), intent);
  if (tried instanceof EditRefused) {
    const place = tried.path && memberAt(document.root, tried.path);
    return { ...refuse(tried.message, place && lineNumberOf(text, place.start)), needs: tried.needs };
  }
  const edited = applyChanges(document, tried.draft.changes);
  if (!edited.ok) return edited;
  // Whoever asked for the edit reads its text next, and so need not parse it again.
  const after = readParsed(edited.document);
  const result = after.status === 'template' ? after.template : readTemplate(edited.document.root.data);
  return {
    ok: true,
    text: edited.document.text,
    label: tried.label,
    hasSideEffects: tried.draft.hasSideEffects,
    added: onlyIn(result, template),
    removed: onlyIn(template, result),
  };
}

/** Runs an intent on data alone, to learn what it would do. */
export function tryIntent<Label>(
  template: Template,
  intent: (draft: Draft) => Label,
): { draft: Draft; label: Label } | EditRefused {
  const draft = new Draft(template.context ? template : inContext(stackOf(template)));
  try {
    return { draft, label: intent(draft) };
  } catch (error) {
    if (error instanceof EditRefused) return error;
    throw error;
  }
}

function onlyIn(template: Template, other: Template): string[] {
  return [...template.resources.keys()].filter((name) => !other.resources.has(name));
}
