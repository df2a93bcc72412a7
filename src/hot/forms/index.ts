/** Decides which fields and controls the inspector shows, and what they accept. The components are in `ui`. */
export * from './attributes';
export * from './cloud-kinds';
export * from './comparison';
export * from './constraints';
export * from './controls';
export * from './declarations';
export * from './field';
export * from './hints';
export * from './intents';
export * from './nested';
export * from './relations';
export * from './resources';
export * from './security-rules';
export * from './sources';
export * from './summary';
export * from './typed-text';
