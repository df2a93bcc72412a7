import { type Files, type Project, type Survey, surveyProject } from '../hot/project';

export interface SurveyRequest extends Omit<Project, 'files'> {
  /** Since the last request. */
  readonly changed: Files;
  readonly gone: readonly string[];
  /** The file in view. */
  readonly path: string;
}

/** Holds its own copy of the files. It has a worker to itself, so that a large project never holds up a drawing. */
export class Surveyor {
  private readonly files = new Map<string, string>();

  survey({ changed, gone, root, environments, path }: SurveyRequest): Survey {
    for (const file of gone) this.files.delete(file);
    for (const [file, text] of changed) this.files.set(file, text);
    return surveyProject({ files: this.files, root, environments }, path);
  }
}
