import { Budget, pythonJson } from '../evaluate';
import { sentText } from '../files';
import type { Roster } from '../kinds';
import { inMegabytes, LIMITS } from '../limits';
import {
  type Environment,
  type EnvironmentFile,
  type ReadResult,
  readCachedFile,
  templateDataIn,
  withFileUrls,
} from '../model';
import { FileReaders } from './file-readers';
import type { Launch } from './launch';
import type { ResourceInstance } from './resource-instance';

const NO_ROOM: ReadResult = {
  status: 'broken',
  damage: 'limit',
  message: `With this, the nested templates are past the limit of ${inMegabytes(LIMITS.nestedBytes)}.`,
  range: { start: 0, end: 0 },
};

/** Returns the members that a group has, given those that a new group with its properties would have. */
export type RosterAdjustment = (group: ResourceInstance, fresh: Roster) => Roster;

/** What a root stack shares with all the stacks nested in it: the launch, its files, and the limit on work. */
export class StackTree {
  readonly readers = new FileReaders();
  /** The paths of the nested templates and `get_file` targets that have been read so far. */
  readonly filesRead = new Set<string>();
  private readonly fileContents = new Map<string, string | undefined>();

  constructor(
    readonly launch: Launch,
    readonly environmentFiles: readonly EnvironmentFile[],
    readonly environment: Environment,
    /** After an update, a group's members also depend on those that it had before. */
    readonly adjustRoster?: RosterAdjustment,
    readonly budget = new Budget(),
  ) {}

  /** Whether a file lies outside the project, which makes its content a secret. */
  isOutside(file: string): boolean {
    return file !== '' && this.launch.isOutside?.(file) === true;
  }

  /** Returns the text of a file, if the launch has it. */
  textOf(file: string): string | undefined {
    const text = this.launch.readFile?.(file);
    if (text !== undefined) this.filesRead.add(file);
    return text;
  }

  /** Returns what a nested template's file holds, or undefined if the file is missing. */
  readingOf(file: string): ReadResult | undefined {
    const text = this.textOf(file);
    return text === undefined ? undefined : this.read(text, file);
  }

  /** Reads a nested template that a property gives as text. */
  readingOfText(text: string): ReadResult {
    return this.read(text, undefined);
  }

  /** Returns what `get_file` gives for a file. */
  contentOf(file: string): string | undefined {
    if (!this.fileContents.has(file)) this.fileContents.set(file, this.contentAsSent(file));
    return this.fileContents.get(file);
  }

  private read(text: string, file: string | undefined): ReadResult {
    return this.budget.admits(file ?? text, text.length) ? readCachedFile(text, file) : NO_ROOM;
  }

  private contentAsSent(file: string): string | undefined {
    const text = this.textOf(file);
    if (text === undefined) return undefined;
    const content = sentText(file, text, this.launch.forms);
    const data = templateDataIn(content);
    // The client sends a file that is itself a template as JSON.
    return data === undefined ? content : pythonJson(withFileUrls(data, file), 'as written');
  }
}
