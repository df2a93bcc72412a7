/** The built site in Chromium. */
import type { Part } from '../part';
import { answers } from './answers';
import { heap } from './heap';
import { layout } from './layout';
import { script } from './script';

export const PAGE_PARTS: readonly Part[] = [script, layout, answers, heap];
