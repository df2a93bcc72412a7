import { isDirective } from './links';
import { baseName, isOutside, newPathError } from './paths';
import { reachedFrom } from './project-index';
import type { Project } from './roles';

/**
 * Files that were picked one by one have lost their folders. If such a file has the name of a missing file, it is
 * taken to be that file. Returns the new path by file name. `loose` and `starts` are paths in the project.
 */
export function placeLooseFiles(
  project: Project,
  loose: readonly string[],
  starts: readonly string[],
): Map<string, string> {
  const files = new Map(project.files);
  const places = new Map<string, string>();
  // A file that has been placed may refer to further files, so this repeats until nothing changes.
  for (let count = -1; count < places.size; ) {
    count = places.size;
    const reached = reachedFrom({ ...project, files }, starts);
    const missing = [...reached.values()]
      .flat()
      .filter((link) => !isDirective(link) && !isOutside(link.target) && !files.has(link.target));
    for (const name of loose) {
      const text = files.get(name);
      const [place, rival] = new Set(
        missing.map(({ target }) => target).filter((to) => baseName(to) === name),
      );
      if (text === undefined || reached.has(name) || !place || rival) continue;
      if (newPathError(place, files.keys())) continue;
      files.delete(name);
      files.set(place, text);
      places.set(name, place);
    }
  }
  return places;
}
