/** What can be done to a template, one intent to a file. */
export * from './add';
export * from './belongings';
export * from './by-name';
export * from './clipboard';
export { type Connections, connect, connections, type Endpoint, expectSound, type Plan } from './connect';
export * from './declare';
export { disconnect } from './disconnect';
export * from './expose';
export * from './extract-parameter';
export * from './group-parameter';
export * from './intent';
export { withAccessories } from './nest/group';
export * from './nest/nest';
export * from './reconnect';
export * from './remove';
export { rename } from './rename';
export * from './set';
export * from './set-version';
