/** Warnings and hints about templates that Heat accepts, or that cannot be checked in full. */
import type { Rule } from '../rule';
import { missingFile } from './missing-file';
import { unbuiltSource } from './unbuilt-source';

export const ADVICE: readonly Rule[] = [missingFile, unbuiltSource];
