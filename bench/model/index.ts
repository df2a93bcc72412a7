/** The template model in Node, without a page. */
import type { Part } from '../part';
import { command } from './command';
import { gestures } from './gestures';
import { keystroke } from './keystroke';
import { scaling } from './scaling';

export const MODEL_PARTS: readonly Part[] = [keystroke, gestures, scaling, command];
