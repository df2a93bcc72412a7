/** What an editor asks about a text, in plain offsets. All of it works in text that does not parse. */
export { type Completion, completionsAt, type Trigger } from './complete';
export { type Hover, hoverAt } from './hover';
export { definitionAt, type Heading, type Name, nameAt, outline, referencesAt } from './names';
export { type Silencer, silencersFor } from './silencing';
