import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { decodeAnyFile } from '../hot/files';

export const HEADER = 'heat_template_version: 2021-04-16\n';

/** A template with resources, each given in flow style. */
export const templateWith = (...resources) =>
  `${HEADER}resources:\n${resources.map((resource) => `  ${resource}\n`).join('')}`;

/** The first file is the root. */
export const projectOf = (files, environments = []) => ({
  files: new Map(Object.entries(files)),
  root: Object.keys(files)[0],
  environments,
});

/** The texts of all files beneath a folder, by path. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), decodeAnyFile(readFileSync(path)).text]));
}
