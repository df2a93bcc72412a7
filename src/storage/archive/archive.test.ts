import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decodeFile, PLAIN_FORM } from '../../hot/files';
import { SIDECAR_PATH } from '../sidecar';
import { readZip, writeZip } from '.';

const MB = 2 ** 20;
const LIMITS = { files: 10, fileBytes: MB, totalBytes: 3 * MB };
const TEXT = strToU8('a: 1\n');
const zipOf = (entries, options) => Buffer.from(zipSync(entries, options));
const pathsIn = (zip) => readZip(zip).files.map(({ path }) => path);

/** Changes every entry of the table of contents. */
function patched(zip, change) {
  const mark = Buffer.from('PK\x01\x02');
  for (let at = zip.indexOf(mark); at >= 0; at = zip.indexOf(mark, at + 1)) change(zip.subarray(at));
  return zip;
}
const understated = (zip) => patched(zip, (entry) => entry.writeUInt32LE(5, 24));

describe('reading', () => {
  test.each([0, 6])('gives paths and bytes, at level %i', (level) => {
    expect(readZip(zipOf({ './lib//Zürich.yaml': TEXT, empty: new Uint8Array() }, { level }))).toEqual({
      ok: true,
      faults: [],
      files: [
        { path: 'lib/Zürich.yaml', bytes: TEXT },
        { path: 'empty', bytes: new Uint8Array() },
      ],
    });
  });

  test('takes what `zip -y -fz -z` writes: a link, ZIP64 fields and a comment', () => {
    const zip =
      'UEsDBC0AAAAAAK6ImV1pGSPj//////////8KABQAbGliL2EueWFtbAEAEAAFAAAAAAAAAAUAAAAAAAAAYTogMQpQSwMELQAAAAAAroiZXcZuhgX//////////wQAFABsaW5rAQAQAAoAAAAAAAAACgAAAAAAAABsaWIvYS55YW1sUEsBAh4DLQAAAAAAroiZXWkZI+MFAAAA/////woADAAAAAAAAQAAAKSBAAAAAGxpYi9hLnlhbWwBAAgABQAAAAAAAABQSwECHgMtAAAAAACuiJldxm6GBQoAAAD/////BAAMAAAAAAAAAAAA/6FBAAAAbGluawEACAAKAAAAAAAAAFBLBgYsAAAAAAAAAB4DLQAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAACCAAAAAAAAAIEAAAAAAAAAUEsGBwAAAAADAQAAAAAAAAEAAABQSwUGAAAAAAIAAgCCAAAA/////wQAbm90ZQ==';
    expect(readZip(Buffer.from(zip, 'base64'))).toEqual({
      ok: true,
      files: [{ path: 'lib/a.yaml', bytes: TEXT }],
      faults: ['Left out “link”: symbolic links are not followed.'],
    });
  });

  test('skips folders and the clutter of macOS and git', () => {
    const zip = zipOf({ a: { b: TEXT, '.DS_Store': TEXT, '.git': { HEAD: TEXT } }, '__MACOSX/a/._b': TEXT });
    expect(readZip(zip)).toMatchObject({ files: [{ path: 'a/b' }], faults: [] });
  });

  test('takes UTF-8 names that are not flagged as such', () => {
    expect(pathsIn(patched(zipOf({ é: TEXT }), (entry) => entry.writeUInt16LE(0, 8)))).toEqual(['é']);
  });

  test.each([
    ['../up.yaml', '“..”'],
    ['a/../../up.yaml', '“..”'],
    ['..\\up.yaml', '“..”'],
    ['/etc/stack.yaml', 'absolute'],
    ['C:/stack.yaml', 'absolute'],
    ['lib\\a.yaml', 'backslash'],
    ['a\n.yaml', 'control character'],
    ['.', 'empty'],
    ['./fine.yaml', 'same path'],
    ['fine.yaml/below', 'same path'],
  ])('leaves out %j', (path, cause) => {
    const { files, faults } = readZip(zipOf({ 'fine.yaml': TEXT, [path]: TEXT }));
    expect(files).toEqual([{ path: 'fine.yaml', bytes: TEXT }]);
    expect(faults).toEqual([expect.stringContaining(cause)]);
    expect(faults[0]).toContain(path);
  });

  test('leaves out symbolic links, and names only the first few', () => {
    const link = [strToU8('../..'), { os: 3, attrs: 0o120777 << 16 }];
    expect(readZip(zipOf({ fine: TEXT, a: link, b: link, c: link, d: link })).faults).toEqual([
      'Left out “a”, “b”, “c” and 1 more: symbolic links are not followed.',
    ]);
  });

  test.each([
    ['password', (entry) => entry.writeUInt16LE(1, 8)],
    ['other than deflate', (entry) => entry.writeUInt16LE(14, 10)],
    ['damaged', (entry) => entry.writeUInt32LE(1, 16)],
    ['damaged', (entry) => entry.writeUInt32LE(3, 24)],
  ])('says why an entry cannot be read: %s', (cause, change) => {
    expect(readZip(patched(zipOf({ a: TEXT }), change)).reason).toContain(cause);
  });

  test('refuses what is empty, cut short or no zip, by name', () => {
    expect(readZip(zipOf({}), 'a.zip').reason).toBe('a.zip holds no files.');
    for (const bytes of [zipOf({ a: TEXT }).subarray(0, -5), TEXT, new Uint8Array()])
      expect(readZip(bytes, 'a.zip').reason).toMatch(/^a.zip cannot be unzipped/);
  });

  test('never throws, and never gives wrong bytes, whatever byte is damaged', () => {
    const zip = zipOf({ a: TEXT, 'b/c': TEXT });
    for (let at = 0; at < zip.length; at++)
      for (const byte of [0, 1, 0x80, 0xff])
        for (const { bytes } of readZip(Uint8Array.from(zip).with(at, byte)).files ?? [])
          expect(bytes).toEqual(TEXT);
  });
});

describe('limits', () => {
  const many = (count, bytes) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, bytes]));

  test('on the number of files', () => {
    expect(readZip(zipOf(many(10, TEXT)), 'a.zip', LIMITS).files).toHaveLength(10);
    expect(readZip(zipOf(many(11, TEXT)), 'a.zip', LIMITS).reason).toBe(
      'a.zip holds 11 files, over the limit of 10.',
    );
  });

  describe.each([
    ['honest', (zip) => zip],
    ['lying', understated],
  ])('with %s headers', (_, headers) => {
    test.each([0, 6])('on one file, at level %i', (level) => {
      const zip = headers(zipOf({ small: TEXT, large: new Uint8Array(MB + 1) }, { level }));
      expect(readZip(zip, 'a.zip', LIMITS)).toMatchObject({
        files: [{ path: 'small' }],
        faults: ['Left out “large”: it is over the limit of 1 MB for one file.'],
      });
    });

    test('on all files together', () => {
      expect(readZip(headers(zipOf(many(4, new Uint8Array(MB)))), 'a.zip', LIMITS).reason).toBe(
        'a.zip unzips to more than the limit of 3 MB.',
      );
    });
  });
});

describe('writing', () => {
  const workspace = (...files) => ({ name: 'Shop', root: files[0].path, environments: [], files });
  const file = (path, text) => ({ path, text, form: PLAIN_FORM, positions: {} });

  test('an untouched file has the bytes that it came with', () => {
    const piece = fc.constantFrom(
      'a: 1',
      '\n',
      '\r\n',
      '\r',
      '\xe9',
      '\xc3\xa9',
      '\x93',
      '\xef\xbb\xbf',
      '\t',
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const bytes = Uint8Array.from(Buffer.from(pieces.join(''), 'latin1'));
        const zip = writeZip(workspace({ ...file('lib/é.yaml'), ...decodeFile(bytes) }));
        expect(unzipSync(zip)['lib/é.yaml']).toEqual(bytes);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('adds the sidecar and nothing else', () => {
    const zip = writeZip(workspace(file('a.yaml', ''), file('__proto__', 'x')));
    expect(pathsIn(zip)).toEqual([SIDECAR_PATH, 'a.yaml', '__proto__']);
  });

  test('does not overwrite a sidecar that could not be read', () => {
    const zip = writeZip(workspace(file('a.yaml', ''), file(SIDECAR_PATH, '{"format": 9}')));
    expect(Buffer.from(unzipSync(zip)[SIDECAR_PATH]).toString()).toBe('{"format": 9}');
  });

  test('refuses a path that would leave the folder', () => {
    expect(() => writeZip(workspace(file('../a.yaml', '')))).toThrow('“../a.yaml” has to be renamed');
  });
});
