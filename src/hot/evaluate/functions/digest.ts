import { blake2b, blake2s } from '@noble/hashes/blake2.js';
import { md5, ripemd160, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2.js';
import { sha3_224, sha3_256, sha3_384, sha3_512 } from '@noble/hashes/sha3.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { isValueList, Unknown } from '../value';
import { fail, type Intrinsic, known, settled } from './scope';

const HASHES = new Map<string, (bytes: Uint8Array) => Uint8Array>(
  Object.entries({
    md5,
    sha1,
    sha224,
    sha256,
    sha384,
    sha512,
    sha512_224,
    sha512_256,
    sha3_224,
    sha3_256,
    sha3_384,
    sha3_512,
    blake2b,
    blake2s,
    ripemd160,
  }),
);

/** Whether Heat has these depends on the OpenSSL beneath it. */
const OPTIONAL_HASHES = ['md4', 'md5-sha1', 'mdc2', 'sm3', 'whirlpool'];

export const digest: Intrinsic = {
  gives: 'string',
  run(scope) {
    const args = settled(scope.argument());
    const [algorithm, text] = isValueList(args) && args.length === 2 ? args.map(known) : [];
    if (typeof algorithm !== 'string' || typeof text !== 'string')
      fail('Write digest as [algorithm, text], both of them text.');
    if (OPTIONAL_HASHES.includes(algorithm.toLowerCase())) return new Unknown({ shape: 'string' });
    const hash =
      HASHES.get(algorithm.toLowerCase()) ??
      fail(
        `digest has no algorithm ${scope.quote(algorithm)}. Use md5, sha1, sha224, sha256, sha384 or sha512.`,
      );
    if (/[\u0100-\uffff]/.test(text)) fail('digest takes only Latin-1 characters.');
    scope.budget.spend(text.length * 4);
    return bytesToHex(hash(Uint8Array.from(text, (character) => character.charCodeAt(0))));
  },
};
