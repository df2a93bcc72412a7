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

/** One flat string, as an editor hands over, so that whoever reads it first does not pay for joining it. */
function inserted(text: string, offset: number, put: string): string {
  return [text.slice(0, offset), put, text.slice(offset)].join('');
}
