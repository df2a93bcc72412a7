import './search.css';
import { Command } from 'cmdk';
import { CaseSensitive, Search, WholeWord } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { searchFiles, type TextMatch, type TextQuery } from '../../../hot/project';
import { counted } from '../../../hot/words';
import { goToFile, goToOffset, textsOf, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { REPEATABLE } from '../../kit/repeated-input';

const MOST_MATCHES = 300;

/** The search outlives the dialog, so that the user can come back for the next match. */
const useSearch = create<{ readonly query: TextQuery; readonly highlighted: string }>(() => ({
  query: { text: '', matchesCase: false, isWholeWord: false },
  highlighted: '',
}));

function changeQuery(change: Partial<TextQuery>): void {
  useSearch.setState(({ query }) => ({ query: { ...query, ...change }, highlighted: '' }));
}

/** Finds a text in every file, and opens the file at the match. */
export function SearchDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const files = useStore(({ workspace }) => workspace.files);
  const { query, highlighted } = useSearch();
  const results = useMemo(() => {
    const readable = files.filter(({ form }) => form.encoding !== 'binary');
    return [...searchFiles(textsOf(readable), query, MOST_MATCHES)];
  }, [files, query]);
  const ids = results.flatMap(([path, matches]) => matches.map(({ line }) => `${path}:${line}`));
  const open = (path: string, { start, end }: TextMatch): void => {
    // The dialog holds on to the focus, so it has to be gone before the editor can take that.
    flushSync(onClose);
    goToFile(path);
    goToOffset(start, end);
  };

  return (
    <Dialog title="Search all files" bare wide onClose={onClose}>
      <Command
        className="search-list file-search"
        label="Search all files"
        shouldFilter={false}
        vimBindings={false}
        loop
        value={ids.includes(highlighted) ? highlighted : (ids[0] ?? '')}
        onValueChange={(value) => useSearch.setState({ highlighted: value })}
      >
        <div className="search-box">
          <Search />
          <Command.Input
            data-focus-first
            placeholder="Search all files"
            value={query.text}
            onValueChange={(text) => changeQuery({ text })}
          />
          <IconButton
            icon={CaseSensitive}
            label="Match case"
            aria-pressed={query.matchesCase}
            onClick={() => changeQuery({ matchesCase: !query.matchesCase })}
            {...REPEATABLE}
          />
          <IconButton
            icon={WholeWord}
            label="Match whole words"
            aria-pressed={query.isWholeWord}
            onClick={() => changeQuery({ isWholeWord: !query.isWholeWord })}
            {...REPEATABLE}
          />
        </div>
        <Command.List hidden={ids.length === 0}>
          {results.map(([path, matches]) => (
            <Command.Group key={path} heading={path}>
              {matches.map((match) => (
                <Command.Item
                  key={match.line}
                  className="option"
                  value={`${path}:${match.line}`}
                  onSelect={() => open(path, match)}
                >
                  <span className="soft">{match.line}</span>
                  <code className="truncated">
                    {match.before}
                    <mark>{match.found}</mark>
                    {match.after}
                  </code>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        <p className="soft" role="status">
          {summaryOf(query.text, ids.length, results.length, files.length)}
        </p>
      </Command>
    </Dialog>
  );
}

function summaryOf(text: string, lines: number, matchingFiles: number, allFiles: number): string {
  if (text === '') return `Type to search ${counted(allFiles, 'file')}.`;
  if (lines === 0) return `No file has “${text}”.`;
  if (lines === MOST_MATCHES) return `These are the first ${lines} lines. Type more to narrow the search.`;
  return `${counted(lines, 'line')} in ${counted(matchingFiles, 'file')}`;
}
