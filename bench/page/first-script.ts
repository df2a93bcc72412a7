import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FIRST_SCRIPT_KB } from '../../scripts/first-script.js';
import { type Benchmark, figure } from '../report';
import { SITE } from './site';

/** The size of the scripts that the built index.html names. */
export const firstScript: Benchmark = async () => {
  const paths = readFileSync(`${SITE}/index.html`, 'utf8').match(/(?<=(?:src|href)=")[^"]+\.js(?=")/g);
  if (!paths) throw new Error('index.html names no script.');
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`${SITE}/${path}`)).length / 1000, 0);
  const [goal, measured] = [`${FIRST_SCRIPT_KB} kB`, `${figure(size)} kB`];
  return [{ what: 'First script, gzipped', goal, measured, isMet: size <= FIRST_SCRIPT_KB }];
};
