const STRINGS = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`(?:[^`\\]|\\.)*`/gs;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** The slips that show without yaql's grammar. An expression that has none of them may still be wrong. */
export function yaqlFault(expression: string): string | undefined {
  const code = expression.replace(STRINGS, '0').trim();
  if (code === '') return 'is empty';
  if (/['"`]/.test(code)) return 'has a quote that is never closed';

  const awaited: string[] = [];
  for (const [bracket] of code.matchAll(/[()[\]{}]/g)) {
    const closer = CLOSERS[bracket];
    if (closer) awaited.push(closer);
    else if (awaited.pop() !== bracket) return `has a ${bracket} that closes nothing`;
  }
  if (awaited.length > 0) return `lacks a closing ${awaited.at(-1)}`;
  return /[-+*/.,=<>]$/.test(code) ? `ends in ${code.at(-1)}, with nothing after it` : undefined;
}
