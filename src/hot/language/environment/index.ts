/**
 * Completion and hover in an environment file. In the options, `path` is the environment, `root` is the template that
 * it is for, and `environments` are those that apply, which need not include this one.
 */
export { environmentCompletionsAt } from './complete';
export { environmentHoverAt } from './hover';
