/** The worker that indexes the project. It has its own thread, so that a large project never delays a drawing. */
import { expose } from 'comlink';
import { indexProject, type Project } from '../hot/project';
import { fileReceiver, type WithFileChanges } from './file-mirror';

const files = fileReceiver();

const endpoint = {
  index: (project: WithFileChanges<Project>, active: string) =>
    indexProject({ ...project, files: files(project.files) }, active),
};
expose(endpoint);

export type IndexEndpoint = typeof endpoint;
