import { expose } from 'comlink';
import { DeltaEndpoint } from './delta-endpoint';

expose(new DeltaEndpoint());
