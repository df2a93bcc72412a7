import { toJson } from '../cli/json';

/** Data as it is after a trip through JSON, which is how Heat's answers come. */
export const asJson = (data) => JSON.parse(toJson(data));
