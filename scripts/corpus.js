import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The folder of other people's templates (`corpus/` and `samples/`), which are not part of this repository. */
export const SHARED = resolve(process.env.HOTPLATE_SHARED ?? '../shared');

/** Both test runners have a project named `corpus` only where this is true. */
export const hasCorpus = existsSync(join(SHARED, 'corpus/expected.jsonl'));
