import { expose } from 'comlink';
import { Surveyor } from './project-indexer';

expose(new Surveyor());
