import { expose } from 'comlink';
import { Courier } from './delta-endpoint';

expose(new Courier());
