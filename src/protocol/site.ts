/** Settings of the built site that apply both on a static host and under `hotplate open`. */

export const SERVICE_WORKER = 'offline.js';

/** What the page may ask of the service worker. */
export type OfflineRequest = 'take over' | 'tidy';

/** The Content Security Policy. The built page has it as a meta tag, and `hotplate open` also sends it as a header. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  // Graphviz is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  // Monaco writes style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  // For a file that a template names by URL, when the user asks for it. It must agree with `mayConnectTo`.
  "connect-src 'self' https: http://127.0.0.1:* http://localhost:*",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Whether the policy lets the page fetch a URL of another origin. */
export function mayConnectTo({ protocol, hostname }: URL): boolean {
  return protocol === 'https:' || ['127.0.0.1', 'localhost'].includes(hostname);
}
