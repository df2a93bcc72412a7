/** What a person does to a template, as the text after each key. */

const VALUE = /flavor: m1\.small/g;

/** Steps through any number of places in an order that does not follow the text. */
const STRIDE = 7919;

/** Each key adds a letter to the flavor of another server. */
export function scatteredKeys(original: string): () => string {
  let [text, count] = [original, 0];
  return () => {
    const places = [...text.matchAll(VALUE)];
    const place = places[(++count * STRIDE) % places.length];
    if (!place) throw new Error('The template has no server to type in.');
    text = inserted(text, place.index + place[0].length, 'x');
    return text;
  };
}

const NEW_RESOURCE = 'scratch:\n    type: OS::Cinder::Volume\n    properties:\n      size: 5';

export const NEW_RESOURCE_KEYS: number = keysOf(NEW_RESOURCE).length;

/** A new resource is typed in the middle. On the way the YAML is often broken, or the resource faulty. */
export function newResourceKeys(original: string): () => string {
  const offset = original.indexOf('\n  node_', original.length / 2);
  const keys = keysOf(NEW_RESOURCE);
  let count = 0;
  return () => inserted(original, offset, `\n  ${keys.slice(0, ++count).join('')}`);
}

/** The editor indents a new line by itself. */
function keysOf(text: string): string[] {
  return text.match(/\n *|./g) ?? [];
}

/** One flat string, as an editor hands over, so that whoever reads it first does not pay for joining it. */
function inserted(text: string, offset: number, put: string): string {
  return [text.slice(0, offset), put, text.slice(offset)].join('');
}
