/** Apart from `share.ts`, so that the page can tell a share link without loading what unpacks it. */
export const SHARE_PREFIX = '#share=';
