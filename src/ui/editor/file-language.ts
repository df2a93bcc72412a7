/** The languages of the files that go with templates. Each one's grammar loads when it is first shown. */
import 'monaco-editor/languages/definitions/ini/register';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/powershell/register';
import 'monaco-editor/languages/definitions/python/register';
import 'monaco-editor/languages/definitions/shell/register';
import { activeFile, activeRole, type State } from '../../store';
import { ENVIRONMENT_LANGUAGE, LANGUAGE, PLAIN_YAML } from './language';

/** By the end of a file's name, or by the first line, from which cloud-init tells what it is. */
const SIGNS: readonly (readonly [language: string, name: RegExp, opening?: RegExp])[] = [
  ['shell', /\.(ba)?sh$/, /^#!.*\b(ba|da|k|z)?sh\b/],
  ['python', /\.py$/, /^#!.*python/],
  ['powershell', /\.ps1$/, /^#ps1/],
  [PLAIN_YAML, /\.(ya?ml|json)$/, /^#cloud-config/],
  ['ini', /\.(ini|conf|cfg|service|repo|toml)$/],
  ['markdown', /\.md$/],
];

export function languageFor(state: State): string {
  const role = activeRole(state);
  if (role === 'environment') return ENVIRONMENT_LANGUAGE;
  if (role !== 'other') return role === 'template' ? LANGUAGE : PLAIN_YAML;
  const { path, text } = activeFile(state);
  const sign =
    SIGNS.find(([, , opening]) => opening?.test(text)) ?? SIGNS.find(([, name]) => name.test(path));
  return sign?.[0] ?? 'plaintext';
}
