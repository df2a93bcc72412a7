import { toBase64 } from './base64';
import { encodeFile, type FileForm, formOf, toLf, withOriginalLineEnds } from './form';

/** How each file is saved on disk, by path. A file without an entry is sent exactly as its text stands. */
export type FileForms = Readonly<Record<string, FileForm>>;

/** What the `openstack` client sends for a file: valid UTF-8 as text, with its BOM and line ends, and all else as base64. */
export function sentContent(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return toBase64(bytes);
  }
}

/** What the client would send for a file of a workspace, once that is saved. */
export function sentText(path: string, text: string, forms: FileForms = {}): string {
  const form = Object.hasOwn(forms, path) ? forms[path] : undefined;
  if (!form) return text;
  return form.encoding === 'utf-8' ? withOriginalLineEnds(text, form) : sentContent(encodeFile(text, form));
}

/** The forms of those files whose bytes are not simply their text in UTF-8. */
export function formsOf(files: readonly { readonly path: string; readonly form: FileForm }[]): FileForms {
  const unusual = files.filter(
    ({ form }) => form.encoding !== 'utf-8' || form.bom || form.eol !== '\n' || form.mixed !== undefined,
  );
  return Object.fromEntries(unusual.map(({ path, form }) => [path, form]));
}

/** Splits content that Heat holds into the text to edit and the form that gives the same content back. */
export function editableContent(content: string): { text: string; form: FileForm } {
  return { text: toLf(content), form: formOf(content) };
}
