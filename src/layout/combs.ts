import type { GraphNode } from '../hot/graph';
import { groupBy } from '../hot/model';
import { type Box, boxAround, GRID, type Size } from './geometry';
import type { Link } from './links';
import { type Piece, pieceOf, singlePiece } from './piece';
import { sizeOf } from './sizes';

/** Fewer cards than this under one node do better in a plain row. */
const LEAST_CARDS = 4;
/** A longer comb has teeth on both sides. */
const LONGEST_SIDE = 5;
const SPINE_GAP = 4 * GRID;
const GAP = 4 * GRID;
/** Between teeth that no wire has to pass between. */
const TIGHT_GAP = 2 * GRID;

/** A node that hangs from the spine, and what hangs from it alone: a deployment and its config. */
type Tooth = readonly [GraphNode, ...GraphNode[]];

/**
 * One piece for each node, except that a long run of software under one node becomes a comb: a list
 * beside a spine. In rows, each of them would need its own way up between the others.
 */
export function piecesWithCombs(nodes: readonly GraphNode[], links: readonly Link[]): Piece[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const inner = links.filter(({ upper, lower }) => byId.has(upper) && byId.has(lower));
  const structural = inner.filter(({ edge }) => edge.structural);
  const below = groupBy(structural, ({ upper }) => upper);
  const above = groupBy(structural, ({ lower }) => lower);

  const toothAt = (id: string): Tooth | undefined => {
    const node = byId.get(id);
    const [next, another] = below.get(id) ?? [];
    if (!node || !isSoftware(node) || above.get(id)?.length !== 1 || another) return undefined;
    if (!next) return [node];
    const tail = below.has(next.lower) ? undefined : toothAt(next.lower);
    return tail && [node, ...tail];
  };
  const combs = Array.from(below.values(), (hanging) => hanging.map(({ lower }) => toothAt(lower)))
    .map((teeth) => teeth.filter((tooth) => tooth !== undefined))
    .filter((teeth) => teeth.flat().length >= LEAST_CARDS)
    .map((teeth) => comb(inOrderOfWaits(teeth, inner)));

  const singles = nodes.filter(({ id }) => !combs.some(({ boxes }) => boxes.has(id)));
  return [...singles.map((node) => singlePiece(node.id, sizeOf(node))), ...combs];
}

function isSoftware({ tier, shape }: GraphNode): boolean {
  return shape === 'card' && (tier === 'link' || tier === 'payload');
}

/** Each tooth comes right after what it waits for, so that a chain of deployments reads downwards. */
function inOrderOfWaits(teeth: readonly Tooth[], links: readonly Link[]): Tooth[] {
  const toothOf = new Map(teeth.map((tooth) => [tooth[0].id, tooth]));
  const waits = links.filter(({ upper, lower }) => toothOf.has(upper) && toothOf.has(lower));
  const ordered = new Set<Tooth>();
  const visit = (tooth: Tooth | undefined): void => {
    if (!tooth || ordered.has(tooth)) return;
    const { id } = tooth[0];
    const isWaiting = ({ upper, lower }: Link): boolean =>
      lower === id && ![...ordered].some(([head]) => head.id === upper);
    if (waits.some(isWaiting)) return;
    ordered.add(tooth);
    for (const { upper, lower } of waits) if (upper === id) visit(toothOf.get(lower));
  };
  teeth.forEach(visit);
  // Teeth that wait for each other in a cycle were never free.
  return [...new Set([...ordered, ...teeth])];
}

function comb(teeth: readonly Tooth[]): Piece {
  const split = teeth.length > LONGEST_SIDE ? Math.ceil(teeth.length / 2) : 0;
  const gap = teeth.some((tooth) => tooth.length > 1) ? GAP : TIGHT_GAP;
  const pitch = roundUp(Math.max(...teeth.flat().map((node) => sizeOf(node).height)) + gap - GRID);
  return {
    ...pieceOf([...side(teeth.slice(0, split), -1, pitch), ...side(teeth.slice(split), 1, pitch)]),
    hasSpine: true,
  };
}

function side(teeth: readonly Tooth[], direction: 1 | -1, pitch: number): [string, Box][] {
  const headWidth = Math.max(...teeth.map(([head]) => sizeOf(head).width));
  const place = (size: Size, from: number, row: number): Box =>
    boxAround({ x: direction * (from + size.width / 2), y: row * pitch }, size);
  return teeth.flatMap((tooth, row) =>
    tooth.map((node, depth): [string, Box] => [
      node.id,
      place(sizeOf(node), SPINE_GAP + depth * (headWidth + GAP), row),
    ]),
  );
}

function roundUp(length: number): number {
  return Math.ceil(length / GRID) * GRID;
}
