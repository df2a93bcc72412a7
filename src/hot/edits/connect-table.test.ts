import { describe, expect, test } from 'vitest';
import { cloudFaults } from '../../testing/cloud-faults';
import { a, edited, end, graphOf, offers, templateOf } from '../../testing/compose';
import { askHeat, hasHeat } from '../../testing/oracle';
import { analyse } from '../analyse';
import { BLOCKS, KINDS, typeFor } from '../kinds';
import { addBlock, addResource, connections, edit } from '.';

/**
 * What a wire between two fresh resources does: W writes properties or resources, d only adds a
 * depends_on, x is refused with a reason. The columns are the rows, in the same order.
 */
const RESOURCES = `
server                  d W W W W W d d d W d W W W W W W W d d
network                 W d W W x d W W x d d d d d d d d d W W
subnet                  W W d W x d W W d d d d d d d d d d W W
port                    W W W d W W W W d W d d d d d d d d x x
floating-ip             W x x W d W d d d d d d d d d d d d x x
floating-ip-association W d d W W d d d d d d d d d d d d d x x
router                  d W W W x d d W x d d d d d d d d d d d
router-interface        d W W W d d W d x d d d d d d d d d d d
router-gateway          d x d d x d x d d d d d d d d d d d d d
security-group          W d d W d d d d d d W d d d d d d d W W
security-rule           d d d d d d d d d W d d d d d d d d d d
volume                  W d d d d d d d d d d W W d d d d d x x
volume-attachment       W d d d d d d d d d d W d d d d d d x x
config                  W d d d d d d d d d d d d d d W W W W W
cloud-config            W d d d d d d d d d d d d d d W d d W W
multipart               W d d d d d d d d d d d d W W W d d W W
deployment              W d d d d d d d d d d d d W d d d d x x
deployment-group        W d d d d d d d d d d d d W d d d d W W
group                   d W W x x x d d d W d x x W W W x W d d
scaling-group           d W W x x x d d d W d x x W W W x W d d`;

/** The same, to the stand-ins of STAND_INS. */
const TO_STAND_INS = `
server                  W W W W x x
network                 x x x x W x
subnet                  W x x x W x
port                    W W x W W x
floating-ip             W x W x x x
floating-ip-association x x W W x x
router                  W W W x x x
router-interface        W W W x W x
router-gateway          W x x x W x
security-group          x x x x x x
security-rule           x x x x x x
volume                  x x x x x W
volume-attachment       x x x x x W
config                  x x x x x W
cloud-config            x x x x x x
multipart               x x x x x x
deployment              x x x x x W
deployment-group        x x x x x W
group                   W W x x x x
scaling-group           W W x x x x`;

const ROLES = KINDS.filter(({ types }) => types.length > 0).map(({ role }) => role);
/** The core services' roles. Any other service tests what its own wires write, and shares the tests further down. */
const TABLE_ROLES = RESOURCES.match(/^\S+/gm);
const STAND_INS = ['network', 'subnet', 'port', 'floating-ip', 'router', 'server'];
const VERSIONS = ['2013-05-23', '2014-10-16', '2021-04-16'];

const blank = (version) => `heat_template_version: ${version}\n`;
const plansFor = ({ text, from, to }) => connections(templateOf(text), end(from), end(to)).plans;

function pairOf(version, source, target) {
  const first = edit(blank(version), addResource(typeFor(source)));
  const second = edit(first.text, addResource(typeFor(target)));
  return {
    title: `${version} ${source} ${target}`,
    text: second.text,
    from: first.added[0],
    to: second.added[0],
  };
}

function withStandIn(version, source, role) {
  const { text, added } = edit(blank(version), addResource(typeFor(source)));
  return {
    title: `${version} ${source} existing ${role}`,
    text,
    from: added[0],
    to: { role, value: 'existing' },
  };
}

function draw(columns, makePair, { backwards = false } = {}) {
  const cell = (pair) => {
    const [plan] = plansFor(backwards ? { ...pair, from: pair.to, to: pair.from } : pair);
    return plan ? (plan.onlyOrders ? 'd' : 'W') : 'x';
  };
  return TABLE_ROLES.map(
    (row) => `\n${row.padEnd(24)}${columns.map((column) => cell(makePair(row, column))).join(' ')}`,
  ).join('');
}

const pairsAt = (version) => [
  ...ROLES.flatMap((source, index) => ROLES.slice(index).map((target) => pairOf(version, source, target))),
  ...ROLES.flatMap((source) => STAND_INS.map((role) => withStandIn(version, source, role))),
];
const PAIRS = VERSIONS.flatMap(pairsAt);

/** Every plan of every pair, carried out. */
const WIRED = PAIRS.flatMap((pair) =>
  plansFor(pair)
    .filter(({ onlyOrders }) => !onlyOrders)
    .map((plan) => ({ ...pair, plan, result: edit(pair.text, plan.intent) })),
);

/** What does not depend on the version is checked in one. */
const newest = (cases) => cases.filter(({ title }) => title.startsWith(VERSIONS.at(-1)));

describe('the table of wires', () => {
  test('between resources', () => {
    expect(draw(TABLE_ROLES, (source, target) => pairOf('2021-04-16', source, target))).toBe(RESOURCES);
  });

  test.each([false, true])('to stand-ins (backwards: %s)', (backwards) => {
    expect(draw(STAND_INS, (source, role) => withStandIn('2021-04-16', source, role), { backwards })).toBe(
      TO_STAND_INS,
    );
  });

  test('is the same in every version', () => {
    const [oldest, ...others] = VERSIONS.map((version) =>
      PAIRS.filter(({ title }) => title.startsWith(version)).map(({ text, from, to }) =>
        offers(text, from, to),
      ),
    );
    for (const other of others) expect(other).toEqual(oldest);
  });

  test('offers the same plans from either end, or else a sentence that says why not', () => {
    for (const { title, text, from, to } of newest(PAIRS)) {
      const writes = (ends) =>
        plansFor({ text, ...ends }).flatMap(({ label, onlyOrders }) => (onlyOrders ? [] : label));
      expect(writes({ from: to, to: from }).sort(), title).toEqual(writes({ from, to }).sort());
      expect([offers(text, from, to)].flat()[0], title).toMatch(
        /^(Adds|Sets|Attaches|Gives|Makes|Runs) |^\S+ .*\.$/,
      );
    }
  });
});

describe('every plan', () => {
  test('does what its label says, and names each resource that it adds', () => {
    for (const { title, plan, result } of WIRED) {
      expect(result, title).toMatchObject({ ok: true, label: plan.label, removed: [] });
      expect(
        result.added.filter((name) => !plan.label.split(/[ ,.]+/).includes(name)),
        title,
      ).toEqual([]);
    }
  });

  test('shows on the canvas', () => {
    const picture = (text) => {
      const { nodes, edges } = graphOf(
        `${text}  draws_the_subnet: ${a('router-interface', 'subnet: existing')}\n`,
      );
      return [edges.filter(({ kind }) => kind !== 'implicit'), nodes.map(({ subnets }) => subnets.length)];
    };
    for (const { title, text, result } of newest(WIRED))
      expect(picture(result.text), title).not.toEqual(picture(text));
  });

  test('cannot be made a second time', () => {
    for (const { title, from, to, result } of WIRED) {
      expect(offers(result.text, from, to), title).toMatch(/are already connected\.$/);
      expect(offers(result.text, to, from), title).toMatch(/are already connected\.$/);
    }
  });

  test('would work on a cloud', () => {
    for (const { title, result } of WIRED) expect(cloudFaults(result.text), title).toEqual([]);
  });
});

describe('every block', () => {
  const inputs = (block) => VERSIONS.map((version) => edited(blank(version), addBlock(block)));

  test.each(BLOCKS)('$id would work on a cloud, also when it is added twice', (block) => {
    for (const text of inputs(block)) {
      expect(cloudFaults(text)).toEqual([]);
      expect(cloudFaults(edited(text, addBlock(block)))).toEqual([]);
    }
  });
});

describe('the problems list', () => {
  const problems = (texts, ...severities) =>
    texts
      .flatMap((text) => analyse(text).diagnostics)
      .filter(({ severity }) => severities.includes(severity));

  test('has no error or warning for a block', () => {
    expect(
      problems(
        BLOCKS.map((block) => edited('', addBlock(block))),
        'error',
        'warning',
      ),
    ).toEqual([]);
  });

  test('has no error for a wired pair', () => {
    expect(
      problems(
        newest(WIRED).map(({ result }) => result.text),
        'error',
      ),
    ).toEqual([]);
  });
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('would create every starter, block and wired pair', () => {
    const cases = VERSIONS.flatMap((version) => [
      ...KINDS.flatMap(({ types }) => types).map((type) => ({
        title: `${version} ${type}`,
        text: edited(blank(version), addResource(type)),
      })),
      ...BLOCKS.map((block) => ({
        title: `${version} ${block.id}`,
        text: edited(blank(version), addBlock(block)),
      })),
      {
        title: `${version} all blocks twice`,
        text: edited(blank(version), ...[...BLOCKS, ...BLOCKS].map(addBlock)),
      },
    ]).concat(
      WIRED.map(({ title, plan, result }) => ({ title: `${title}: ${plan.label}`, text: result.text })),
    );

    const verdicts = askHeat(cases.map(({ text }) => text));
    expect(verdicts).toHaveLength(cases.length);
    const rejected = verdicts.flatMap(({ create }, index) =>
      create.valid === true ? [] : [`${cases[index].title}: ${create.error?.message ?? create.unjudged}`],
    );
    expect(rejected).toEqual([]);
  });
});
