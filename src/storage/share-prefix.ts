/** What the fragment of a share link starts with. */
export const SHARE_PREFIX = '#share=';
