import { type Data, isMap, isScalar } from './data';
import { beginsLine, columnOf, lineAt, onOneLine } from './lines';
import {
  type CollectionNode,
  type Document,
  isCollection,
  type ListNode,
  type MapNode,
  type Member,
  type Node,
  visit,
} from './nodes';

/** A file's formatting conventions. Edits follow them, so that new text looks like the rest. */
export interface Habits {
  readonly json: boolean;
  /** One level of indentation. Only JSON may use a tab. */
  readonly indent: string;
  /** Columns from a key to the dashes of its list. */
  readonly listIndent: number;
  /** Columns from a dash to its item. */
  readonly dashWidth: number;
  /** `{get_param: x}`, rather than `get_param: x` on a line of its own. */
  readonly flowCalls: boolean;
  /** `get_attr: [a, b]`, rather than a line for each argument. */
  readonly flowArguments: boolean;
  /** `[a, b]` for other lists of scalars. */
  readonly flowLists: boolean;
  /** What follows a colon or comma in brackets. Minified JSON has nothing there. */
  readonly space: ' ' | '';
  readonly padBraces: boolean;
  readonly padBrackets: boolean;
  readonly quote: 'single' | 'double';
  /** Whether a blank line separates the top-level sections. */
  readonly spacedSections: boolean;
  /** Whether a blank line separates the blocks within a section. */
  readonly spacedBlocks: boolean;
}

export const USUAL_HABITS: Habits = {
  json: false,
  indent: '  ',
  listIndent: 2,
  dashWidth: 2,
  flowCalls: true,
  flowArguments: true,
  flowLists: false,
  space: ' ',
  padBraces: false,
  padBrackets: false,
  quote: 'single',
  spacedSections: true,
  spacedBlocks: true,
};

/** A call that only names something, and so is usually written on one line. */
export function isShortCall(data: Data): boolean {
  if (!isMap(data)) return false;
  const [name, ...others] = Object.keys(data);
  return others.length === 0 && /^(get_(param|resource|attr|file)|Ref)$/.test(name ?? '');
}

export function blankLineBetween(text: string, first: Member, second: Member): boolean {
  return /\n[ \t]*\n/.test(text.slice(first.end, second.start));
}

/**
 * Each habit is what the file does most often. They are counted on first use, since a rename or a deletion seldom needs
 * them.
 */
export function habitsOf(document: Document): Habits {
  let polled: Habits | undefined;
  const habits = { ...USUAL_HABITS, json: document.isJson };
  for (const habit of Object.keys(habits) as (keyof Habits)[]) {
    if (habit === 'json') continue;
    Object.defineProperty(habits, habit, {
      get: () => {
        polled ??= countedHabits(document);
        return polled[habit];
      },
    });
  }
  return habits;
}

function countedHabits({ text, root, isJson }: Document): Habits {
  const poll = new HabitVotes();
  const observeDownTo = (levels: number, node: Node): void => {
    if (levels === 0 && isCollection(node)) {
      poll.add(votesOf(text, node));
      return;
    }
    observe(text, node, poll);
    if (isCollection(node)) for (const { value } of node.members) observeDownTo(levels - 1, value);
  };
  observeDownTo(2, root);
  observeSpacing(text, root, poll);

  const space: Habits['space'] = isJson && /^\s*{"[^"]*":\S/.test(text) ? '' : ' ';
  const chosen = { ...USUAL_HABITS, ...poll.winners(), json: isJson, space };
  return { ...chosen, listIndent: poll.winners().listIndent ?? chosen.indent.length };
}

/**
 * The votes of each entry of a section. The key is the entry's data, which stays the same object until the entry is
 * edited.
 */
const polls = new WeakMap<CollectionNode['data'], HabitVotes>();

function votesOf(text: string, body: CollectionNode): HabitVotes {
  const known = polls.get(body.data);
  if (known) return known;
  const poll = new HabitVotes();
  visit(body, (node) => observe(text, node, poll));
  polls.set(body.data, poll);
  return poll;
}

function observe(text: string, node: Node, poll: HabitVotes): void {
  if (node.kind === 'map') observeMap(text, node, poll);
  else if (node.kind === 'list') observeList(text, node, poll);
  else if (node.kind === 'scalar' && (node.style === 'single' || node.style === 'double'))
    poll.vote('quote', node.style);
}

function observeMap(text: string, map: MapNode, poll: HabitVotes): void {
  const first = map.members[0];
  if (!first) return;
  const isCall = isShortCall(map.data);
  if (isCall) poll.vote('flowCalls', map.flow);
  if (map.flow && onOneLine(text, map.start, first.start))
    poll.vote('padBraces', first.start > map.start + 1);
  if (map.flow && beginsLine(text, first.start)) {
    const outer = lineAt(text, map.start).search(/\S/);
    const unit = lineAt(text, first.start).slice(outer, columnOf(text, first.start));
    if (unit) poll.vote('indent', unit);
  }
  if (map.flow) return;

  for (const { start, value } of map.members) {
    if (value.kind !== 'map' && value.kind !== 'list') continue;
    const shift = columnOf(text, value.start) - columnOf(text, start);
    if (!value.flow && value.kind === 'list') poll.vote('listIndent', shift);
    if (!value.flow && value.kind === 'map') poll.vote('indent', ' '.repeat(shift));
    if (value.kind === 'list' && value.data.length > 0 && value.data.every(isScalar)) {
      poll.vote(isCall ? 'flowArguments' : 'flowLists', value.flow);
    }
  }
}

function observeList(text: string, list: ListNode, poll: HabitVotes): void {
  const first = list.members[0];
  if (!first || !onOneLine(text, list.start, first.value.start)) return;
  if (list.flow) poll.vote('padBrackets', first.start > list.start + 1);
  else if (!first.value.anchor) poll.vote('dashWidth', Math.max(2, first.value.start - first.start));
}

function observeSpacing(text: string, root: Node, poll: HabitVotes): void {
  if (root.kind !== 'map') return;
  root.members.forEach((section, index) => {
    const previous = root.members[index - 1];
    if (previous && section.value.kind === 'map')
      poll.vote('spacedSections', blankLineBetween(text, previous, section));
    if (section.value.kind !== 'map' || section.name !== 'resources') return;
    const blocks = section.value.members;
    blocks.forEach((block, position) => {
      const above = blocks[position - 1];
      if (above) poll.vote('spacedBlocks', blankLineBetween(text, above, block));
    });
  });
}

class HabitVotes {
  private readonly votes = new Map<keyof Habits, Map<unknown, number>>();

  vote<Key extends keyof Habits>(habit: Key, choice: Habits[Key]): void {
    this.count(habit, choice, 1);
  }

  add(other: HabitVotes): void {
    for (const [habit, counts] of other.votes)
      for (const [choice, votes] of counts) this.count(habit, choice, votes);
  }

  private count(habit: keyof Habits, choice: unknown, votes: number): void {
    const counts = this.votes.get(habit) ?? new Map<unknown, number>();
    this.votes.set(habit, counts.set(choice, (counts.get(choice) ?? 0) + votes));
  }

  winners(): Partial<Habits> {
    return Object.fromEntries(
      Array.from(this.votes, ([habit, counts]) => [habit, [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]]),
    );
  }
}
