/** What reads the bytes of files, zips and share links. It is large, so it is fetched when something is opened. */
export { decodeAnyFile } from '../../hot/files';
export { readFragment, readZip } from '../../storage';
