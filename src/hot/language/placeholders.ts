/** Private-use Unicode characters that stand, in text or data, for what the user has yet to type. */

/** Marks where the cursor is, or where it should go. */
export const CARET = '\ue000';
/** Marks a further value that the user has to fill in. */
export const BLANK = '\ue001';
