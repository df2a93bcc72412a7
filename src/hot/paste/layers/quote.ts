import { HEREDOC } from './heredoc';
import { guessIfAnotherTemplate, isBlank, type PasteLayer, withoutZeroWidth } from './layer';

const MARK = /^[\s\u200b]*>/;

/** Removes one level of email quoting, and the replies around and between the quoted lines. */
export const emailQuote: PasteLayer = (paste) => {
  const { lines, anchor } = paste;
  const anchorLine = lines[anchor] ?? '';
  if (!MARK.test(anchorLine)) return undefined;
  const isSpaced = /^\s/.test(withoutZeroWidth(anchorLine.replace(MARK, '')));
  const first = lines.findIndex((line) => MARK.test(line));
  const end = lines.findLastIndex((line) => MARK.test(line)) + 1;

  // A shell prompts for a heredoc's lines with `>` too. The command is kept for the heredoc layer to find.
  const kept = lines.slice(Math.max(first - 1, 0), first).filter((line) => HEREDOC.test(line));
  let hasReply = [...lines.slice(0, first - kept.length), ...lines.slice(end)].some((line) => !isBlank(line));
  let guess = guessIfAnotherTemplate(paste, first, end);
  let gap: string[] = [];
  for (const [offset, line] of lines.slice(first, end).entries()) {
    if (!MARK.test(line)) {
      gap.push(line);
      continue;
    }
    if (gap.every(isBlank)) for (const blank of gap) kept.push(blank);
    else {
      hasReply = true;
      // A reply is set off by a blank line. Without one, this may be the end of a wrapped template line.
      if (!gap.some(isBlank))
        guess ??= {
          message:
            'This line stands unquoted in a quoted template. It may be a reply, or part of the line above.',
          index: first + offset - gap.length,
          label: 'Keep only the quoted lines',
        };
    }
    gap = [];
    const unquoted = line.replace(MARK, '');
    kept.push(isSpaced ? unquoted.replace(/^\u200b?\s/, '') : unquoted);
  }
  const removed = ['the mail’s quote marks', ...(hasReply ? ['the unquoted text'] : [])];
  return { lines: end < lines.length ? [...kept, ''] : kept, removed, guess };
};
