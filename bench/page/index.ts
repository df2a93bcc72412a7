/** The built site in Chromium. */
import type { Part } from '../part';
import { answers } from './answers';
import { heap } from './heap';
import { layout } from './layout';
import { resourcesView } from './resources-view';
import { script } from './script';

export const PAGE_PARTS: readonly Part[] = [script, layout, answers, resourcesView, heap];
