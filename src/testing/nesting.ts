import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { nest } from '../hot/edits';
import { read } from '../hot/model';
import { Stack } from '../hot/stack';
import { runOracle } from './oracle';

/** Moves resources of a text to a nested template. */
export function nested(text, request, launch = {}) {
  const { document, template } = read(text);
  const stack = Stack.root(template, { path: 'stack.yaml', ...launch });
  return nest(document, stack, { name: 'part', file: 'part.yaml', ...request });
}

/** Heat's report on each line of a batch, in a folder that holds the files, on top of a copy of `base`. */
export function askHeatAboutFiles(lines, files, base = undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  try {
    if (base) cpSync(base, folder, { recursive: true });
    spawnSync('chmod', ['-R', 'u+w', folder]);
    for (const [path, text] of Object.entries({ ...files, 'batch.list': lines.join('\n') })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return runOracle(folder, ['--batch', 'batch.list']);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
