import { expose } from 'comlink';
import { Comparer } from './comparer';

expose(new Comparer());
