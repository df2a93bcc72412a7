// Generates yaql expressions. Most are well typed, so that they give values; some parts are of any type, so that they fail.

export const YAQL_DATA = {
  n: 7,
  f: 2.5,
  s: 'web-01.example.org',
  empty: '',
  none: null,
  yes: true,
  numbers: [3, 1, 2, 3, -5],
  words: ['b', 'a b', 'B', '', 'é😀'],
  mixed: [1, 'a', null, [2, [3]], true, 1.5, { a: 1 }],
  map: { b: 2, a: 1, c: [1, 2], d: { e: 'x' } },
  ports: { 443: 'https', 80: 'http' },
  hosts: [
    { name: 'a', zone: 'z1', size: 2, ips: ['10.0.0.1', '10.0.0.2'] },
    { name: 'b', zone: 'z2', size: 1, ips: [] },
    { name: 'c', zone: 'z1', size: 2, ips: ['10.0.1.1'] },
  ],
};

const words = (text) => text.trim().split(/\s*;\s+/);

// A capital letter after # stands for an expression: Integer, Float, Text, Boolean, List, Map, Set, Regex, Any,
// Predicate, sElector, two-argument Combiner. #k is a key, #i a small integer and #p a pattern.
const LEAVES = {
  I: words('0; 1; 2; 3; -1; -2; 10; 255; $.data.n; 12345678901234567890'),
  F: words('0.0; 0.5; 1.5; 2.675; -2.5; 1.0; 0.125; 0.00001; $.data.f; 10000000000000000.0'),
  T: words(
    String.raw`''; 'a'; b; "a,b,,c"; ' a  b '; 'aaa'; '12'; '-0'; '1.50'; ' 1_0 '; 'Straße'; '😀a'; 'a\nb\t'; "it's"; '\x41\u00e9\101\d'; ','; $.data.s; $.data.empty`,
  ),
  B: words('true; false; $.data.yes'),
  L: words(
    "[]; [1, 2, 3]; [a, b, a]; [[1, 2], [3, 4]]; [1, 1.0, true]; [null, 2, 1]; $.data.numbers; $.data.numbers; $.data.words; $.data.mixed; $.data.hosts; $.data.hosts.name; range(4); 'c a b'.split()",
  ),
  M: words(
    '{}; {a => 1}; {a => [2, 3], d => {f => 1}}; {1 => a, b => null}; $.data.map; $.data.ports; $.data.hosts[0]',
  ),
  S: words('set(); set(1); set(1, 2, 3); set(a, b); set(1.0, 2); $.data.map.keys()'),
  R: words('regex(#p); regex(#p); regex(#p, true); regex(#p, multiLine => true, dotAll => true)'),
  P: words(
    'true; $; $ > 1; $ != null; $ = a; isString($); $ mod 2 = 1; $ in [1, a]; not $; $.size = 2; isList($)',
  ),
  E: words(
    '$; $; [$, 1]; str($); $ * 2; -$; $.zone; $.ips; len($); $[0]; {v => $}; $ = 3; $?.name; str($).len()',
  ),
  C: words('$1 + $2; [$1, $2]; $2; max($1, $2); $1 = $2; str($1) + str($2)'),
  k: words('a; b; c; d; name; z'),
  i: words('0; 1; 1; 2; 3; -1; -2; 7; -9; true'),
};

const FORMS = {
  I: words(`#I + #I; #I - #I; #I * #I; #I / #I; #I mod #I; -#I; +#I; (#I); abs(#I); sign(#F); int(#A); int(#F); int(#T);
    len(#L); #T.len(); #M.len(); #S.len(); #L.count(); #L.sum(); #L.sum(#I); #L.max(); #L.min(#I); max(#I, #F); min(#A, #A);
    pow(#I, #i); pow(#I, #i, #I); round(#I, #i); bitwiseAnd(#I, #i); bitwiseOr(#i, #i); bitwiseXor(#I, #I); bitwiseNot(#i);
    shiftBitsLeft(#I, #i); shiftBitsRight(#I, #i); #T.indexOf(#T); #T.indexOf(#T, #i); #T.indexOf(#T, #i, #i);
    #T.lastIndexOf(#T, #i); #T.lastIndexOf(#T, #i, #i); #L.indexOf(#A); #L.lastIndexOf(#A); #L.indexWhere(#P);
    #L.lastIndexWhere(#P); selectCase(#B, #A)`),
  F: words(
    '#F + #I; #F - #F; #F * #F; #I / #F; #F mod #F; #F mod #I; -#F; abs(#F); float(#A); float(#T); round(#F); round(#F, #i); pow(#F, #i)',
  ),
  T: words(String.raw`#T + #T; #T * #i; #i * #T; a * 20000; concat(#T, #T); str(#A); str(#F); str(#L.toList()); hex(#I); #T.toUpper(); #T.toLower();
    #T.trim(); #T.trim(#T); #T.trimLeft(#T); #T.trimRight(); #T.norm(); norm(#T, #T); #L.join(#T); #T.join(#L); #T.replace(#T, #T);
    #T.replace(#T, #T, #i); #T.replace(#M); #T.substring(#i); #T.substring(#i, #i); '{} {}'.format(#A, #A);
    format('{1}{{{0!r}}}{x}', #A, #T, x => #A); '{:>5}|{:*^6}|{:03}'.format(#T, #I, #I); '{0:x}{}'.format(#I); '{:04x}'.format(#I); '{:.1f}'.format(#F);
    escapeRegex(#T); #R.search(#T); #R.search(#T, [$, $2]); #R.replace(#T, '<\\g<0>>'); #T.replace(#R, '\\1\\n', #i); #T.replace(#R, #T);
    #R.replaceBy(#T, $.value.toUpper()); #T.replaceBy(#R, $2?.value, #i)`),
  B: words(`#A = #A; #L = #L; #M != #M; #S = #S; #I < #F; #T <= #T; #A > #A; #I >= #I; #S < #S; #S >= #S; not #A; #B and #B or #B; not #I = #I;
    #A in #L; #T in #T; #A in #S; #T =~ #p; #T !~ #R; #T.matches(#p); #R.matches(#T); bool(#A); isBoolean(#A); isString(#A); isList(#A);
    isDict(#A); isSet(#A); isIterable(#A); isInteger(#A); isNumber(#A); isRegex(#A); #L.any(); #L.any(#P); #L.all(); all(#L, #P);
    #L.contains(#A); #M.containsKey(#A); #M.containsValue(#A); #T.isEmpty(); isEmpty(#T, trim => false); #T.startsWith(#T, #T); #T.endsWith(#T)`),
  L: words(`[#A, #A]; list(#A, #L); #L + #L; #L * #i; #i * #L; #L.toList(); #L.flatten(); #L.where(#P); #L.filter(#P); #L.select(#E); #L.map(#E);
    #L.selectMany(#E); #L.skip(#i); #L.take(#i); #L.limit(count => #i); #L.takeWhile(#P); #L.skipWhile(#P); #L.append(#A, #A); #L.concat(#L);
    #L.distinct(); #L.distinct(#E); #L.enumerate(); enumerate(#L, #i); #L.reverse(); #L.memorize(); #L.defaultIfEmpty(#L); #L.zip(#L);
    #L.zipLongest(#L, default => #A); #L.join(#L, $1 != $2, #C); #L.orderBy(#E); #L.orderByDescending(#E); #S.orderBy(#E);
    #L.orderBy(#E).thenBy(#E); #L.orderBy(#E).thenByDescending(#E); #L.groupBy(#E); #L.groupBy(#E, #E); #L.groupBy(#E,, $.len());
    #L.groupBy(#E, #E, $.sum()); #L.groupBy(#E, #E, [$[0], $[1].sum()]); #L.slice(#i); #L.splitAt(#i); #L.splitWhere(#P); #L.sliceWhere(#P);
    #L.accumulate(#C); #L.accumulate(#C, #A); #L.delete(#i); #L.delete(#i, #i); #L.replace(#i, #A, #i); #L.replaceMany(#i, #L);
    #L.insert(#i, #A); #L.insertMany(#i, #L); #L.cycle().take(5); #A.repeat(#i); range(#i, #i); range(#i, #i, #i); range(199 + #i);
    sequence(#i).take(3); generate(#i, $ < 9, $ + 2); generate(0, true, ($ + 1) mod 3, #E, true);
    generateMany(1, [$ * 2, $ * 3].where($ < 20), decycle => #B, depthFirst => #B); #M.keys().toList(); #M.values(); #M.items().select(#E);
    #S.toList(); #T.split(); #T.split(#T); #T.split(#T, #i); #T.split(maxSplits => #i); #T.rightSplit(#T, #i); #T.rightSplit(null, #i);
    #T.toCharArray(); #R.searchAll(#T); #R.searchAll(#T, [$.start, $2]); #R.split(#T); #T.split(#R, #i); selectAllCases(#A, #B); examine(#A, #B);
    #L.name; (let(x => #L) -> [$x.take(1).toList(), $x.toList(), $x.count()]); (let(x => #L.memorize()) -> $x.zip($x))`),
  M: words(`{#k => #A, #A => #A}; dict(#k => #A); dict(#L); dict(#M.items()); #M + #M; #L.toDict(str($)); #L.toDict(#E, #E); #M.set(#k, #A);
    #M.set(#M); #M.set(#k => #A, #k => #A); #M.delete(#k, #A); #M.deleteAll(#L); #M.mergeWith(#M); #M.mergeWith(#M, #C, #C);
    #M.mergeWith(#M, maxLevels => #i)`),
  S: words(
    'set(#A, #L); #L.toSet(); #M.keys(); #M.items(); #S.union(#S); #S.intersect(#S); #S - #S; #S + #S; #S.difference(#S); #S.symmetricDifference(#S); #S.add(#A); #S.remove(#A)',
  ),
  A: words(`null; #L[#i]; #M[#k]; #M[#A, #A]; #M.#k; #A?.#k; #M.get(#k); #M.get(#A, #A); #L.first(); #L.first(#A); #L.last(); #L.last(#A);
    #L.single(); #L.aggregate(#C); #L.reduce(#C, #A); #A and #A; #A or #A; coalesce($.data.none, #A, #A); switch(#B => #A, #A => #A);
    #i.switchCase(#A, #A); (let(#A, y => #A) -> [$, $y, $z]); (with(#A, #A) -> $2); (#L.unpack() -> [$1, $2]); (#L.take(2).unpack(x, y) -> [$y, $x]);
    (def(twice, [$, $]) -> twice(#A)); (def(down, switch($ > 0 => down($ - 1) + 1, true => $k)) -> down(#i, k => 1)); #A.assert(#P)`),
};

const TYPES = [...'IIFTTTBBLLLLLMMSAA'];

const PATTERN_PARTS = words(
  String.raw`a; b; .; \w; \d; \s; \W; [a-c]; [^a,]; ,; ^; $; \b; \B; (a); (\w); (a|b); (a*); (?:a|); (?=a); (?!a); (?P<x>.); \1; |; (b)?; (; E`,
);
const QUANTIFIERS = ['', '', '', '', '*', '+', '?', '*?', '+?', '{2}', '{,2}'];

function pattern({ pick, several }) {
  return `\`${several(3, () => pick(PATTERN_PARTS) + pick(QUANTIFIERS)).join('')}\``;
}

function expression(random, wanted, depth) {
  const { chance, pick } = random;
  if (wanted === 'p') return pattern(random);
  const isAny = wanted === 'A' ? chance(0.85) : TYPES.includes(wanted) && chance(0.03);
  const type = isAny ? pick(TYPES) : wanted;
  const isLeaf = LEAVES[type] && (!FORMS[type] || depth <= 0 || chance(0.25));
  const form = isLeaf ? pick(LEAVES[type]) : depth < 0 ? 'null' : pick(FORMS[type]);
  return form.replace(/#(\w)/g, (_, part) => {
    const inner = expression(random, part, depth - 1);
    // Brackets are left out now and then, which tests precedence.
    return /^-|^not | [-+*/<>=!a-z~]+ /.test(inner) && chance(0.9) ? `(${inner})` : inner;
  });
}

/** An expression over `YAQL_DATA` that is nearly always well formed. */
export function yaqlExpression(random) {
  return expression(random, random.pick(TYPES), 1 + random.below(3));
}

const TOKENS = words(
  String.raw`1; 1; 2.5; a; a; $; $x; 'a'; null; ,; ,; ,; =>; [; ]; [; ]; (; ); {; }; list(; let(; .; ?.; -; +; *; not; and; in; =; ->; <; !; __a; 1a; '; '\xZZ'`,
);

/** Tokens in any order, or a sound expression with a slip in it. */
export function yaqlTokens(random) {
  const { below, chance, pick, several } = random;
  const tokens = () => several(6, () => pick(TOKENS)).join(pick([' ', ' ', '']));
  if (chance(0.3)) return tokens();
  if (chance(0.5))
    return `let(${several(6, () => pick([',', ',', '1,', 'a=>1,'])).join('')}${pick(['', '1', 'b=>2'])}) -> 1`;
  const characters = [...yaqlExpression(random)];
  characters.splice(below(characters.length), below(2), chance(0.5) ? pick(TOKENS) : '');
  return characters.join('');
}
