import { expose } from 'comlink';
import { Surveyor } from './surveyor';

expose(new Surveyor());
