/** Builds Markdown in which a user's text is always literal, and never a link, image, HTML or heading. */

import { fencedCode } from '../markdown-text';

const MAX_PROSE = 600;
const MAX_LINES = 30;
const MAX_LINE = 400;

export function plain(text: string): string {
  return cut(text.replace(/\s+/g, ' ').trim(), MAX_PROSE).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function bold(text: string): string {
  return `**${plain(text) || ' '}**`;
}

export function fenced(text: string, language: string): string {
  const lines = text.replace(/\n$/, '').split(/\r\n?|\n/);
  const shown = lines.slice(0, MAX_LINES).map((line) => cut(line, MAX_LINE));
  if (lines.length > MAX_LINES) shown.push(`… ${lines.length - MAX_LINES} more`);
  return fencedCode(language, shown).join('\n');
}

export function paragraphs(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** The content of a hover or of a completion's help. Every field but `url` may hold a user's text. */
export interface Help {
  readonly title: string;
  readonly about?: string | undefined;
  readonly facts?: readonly string[] | undefined;
  readonly url?: string | undefined;
}

export function helpText({ title, about, facts = [], url }: Help, more?: string): string {
  return paragraphs(
    [bold(title), ...facts.map(plain)].join(' · '),
    about && plain(about),
    more,
    url && `[Heat’s reference](${url})`,
  );
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
