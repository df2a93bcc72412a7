import { toJson } from '../cli/json';

/** Writes data as JSON and reads it back, so that it can be compared with Heat's answers. */
export const asJson = (data) => JSON.parse(toJson(data));
