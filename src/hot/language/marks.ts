/** Characters of private use, which stand in data for what the user has yet to type. */

/** Where the cursor is, or is to go. */
export const CARET = '\ue000';
/** Another value to fill in. */
export const BLANK = '\ue001';
