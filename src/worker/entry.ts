import { expose } from 'comlink';
import { Courier } from './courier';

expose(new Courier());
