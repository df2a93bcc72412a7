import { readFileSync } from 'node:fs';

/** Reads a file of traps/: templates with a mistake that Heat's users have reported, each beside its fixed twin. */
export const readTrap = (path) => readFileSync(`src/testing/traps/${path}`, 'utf8');

/** What each trap shows, and the severity and lines of the diagnostic that a `lint` case must get. */
export const TRAPS = JSON.parse(readTrap('cases.json'));
