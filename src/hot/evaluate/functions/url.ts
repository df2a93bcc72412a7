import { at, type Data, isMap } from '../../syntax';
import { isTruthy, pythonText, toInteger } from '../python';
import { injectiveTerm, termOf } from '../terms';
import { fromPieces, isKnown, isValueMap, type Piece, sizeOf, Unknown, type Value } from '../value';
import { type CallScope, fail, type Intrinsic, settled, UNDECIDED } from './scope';

export const URL_PARTS = ['scheme', 'username', 'password', 'host', 'port', 'path', 'query', 'fragment'];

/** What is wrong with one argument of `make_url`. */
export function urlPartFault(part: string, value: Data): string | undefined {
  if (part === 'query') return isMap(value) ? undefined : 'The query of make_url must be a map.';
  if (part !== 'port') return typeof value === 'string' ? undefined : `The ${part} of make_url must be text.`;
  const port = toInteger(value) ?? 0;
  return port >= 1 && port <= 65535 ? undefined : 'The port of make_url must be a number from 1 to 65535.';
}

/** The schemes that Python gives `//` even without a host. */
const WITH_HOST =
  /^(ftps?|sftp|https?|shttp|gopher|nntp|telnet|imap|wais|file|mms|snews|prospero|rtspu?|rtsps|rsync|svn(\+ssh)?|nfs|git(\+ssh)?|wss?)$/;

export const makeUrl: Intrinsic = {
  gives: 'string',
  run(scope) {
    const args = settled(scope.argument());
    if (!isValueMap(args)) throw UNDECIDED;
    scope.budget.spend(sizeOf(args) * 3);
    for (const [part, value] of Object.entries(args)) {
      // Heat's check stops at the query, and quoting lets an empty fragment through.
      const isSpared = part === 'fragment' && args.query !== undefined && value === null;
      const fault = isKnown(value) && !isSpared ? urlPartFault(part, value) : undefined;
      if (fault) fail(fault);
    }
    if (typeof args.scheme === 'string' && args.scheme.includes(':'))
      fail('Leave the colon out of the scheme of make_url.');
    return scope.build(urlPieces(scope, args));
  },
};

function urlPieces(scope: CallScope, args: Readonly<Record<string, Value>>): Piece[] {
  const mark = (text: string): Piece => ({ text, path: scope.sourceOf(), substituted: false });
  const part = (name: string, write: (value: Data) => string, before = '', after = ''): Piece[] => {
    const value = args[name] ?? '';
    const text = !isKnown(value) ? undefined : isTruthy(value) ? write(value) : '';
    const term = text === undefined ? termOf(injectiveTerm('url_part', [value])) : undefined;
    const piece = { text, term, path: scope.sourceOf(name), substituted: true };
    return text === '' ? [] : [mark(before), piece, mark(after)].filter((each) => each.text !== '');
  };
  const quoted = (safe: string) => (value: Data) => quote(pythonText(value), safe);

  const user = [...part('username', quoted('')), ...part('password', quoted(''), ':')];
  const authority = [
    ...(user.length > 0 ? [...user, mark('@')] : []),
    ...part('host', (value) => hostText(pythonText(value))),
    ...part('port', pythonText, ':'),
  ];
  const path = part('path', quoted('/'));
  const pathText = fromPieces(path);
  const startsWith = (prefix: string): boolean => pathText instanceof Unknown || pathText.startsWith(prefix);
  const hasAuthority =
    authority.length > 0 ||
    (typeof args.scheme === 'string' && WITH_HOST.test(args.scheme) && !startsWith('//'));
  return [
    ...part('scheme', pythonText, '', ':'),
    ...(hasAuthority ? [mark('//'), ...authority] : []),
    ...(hasAuthority && pathText !== '' && !startsWith('/') ? [mark('/')] : []),
    ...path,
    ...part('query', queryText, '?'),
    ...part('fragment', quoted('/'), '#'),
  ];
}

function hostText(host: string): string {
  const text = quote(host.replace(/^\[(.*)\]$/s, '$1'), ':');
  return text.includes(':') ? `[${text}]` : text;
}

function queryText(query: Data): string {
  const encode = (value: Data): string => quote(pythonText(value), '/ ').replaceAll(' ', '+');
  return Object.keys(query ?? {})
    .map((key) => `${encode(key)}=${encode(at(query, key) ?? null)}`)
    .join('&');
}

function quote(text: string, safe: string): string {
  const percent = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return text.replace(/[^\w.~-]/gu, (character) =>
    safe.includes(character) ? character : Array.from(new TextEncoder().encode(character), percent).join(''),
  );
}
