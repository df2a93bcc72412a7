import { expose } from 'comlink';
import { Illustrator } from './illustrator';

expose(new Illustrator());
