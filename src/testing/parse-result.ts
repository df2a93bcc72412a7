/** Copies a node's fields into a plain object, so that nodes of different classes can be compared. */
function plain({ kind, start, end, anchor, style, flow, name, target, data, members, entries }) {
  return {
    node: [kind, start, end, anchor, style, flow, name, target?.start, target?.end, data],
    members: members?.map(({ name, key, start, lead, end, value }) => [
      [name, start, lead, end],
      key && plain(key),
      plain(value),
    ]),
    entries: entries && Array.from(entries, ([name, { start, value }]) => [name, start, value.start]),
  };
}

/** Returns the result of a parse as plain data, for comparison with another parse. */
export const parseResultData = (parsed) =>
  parsed.ok ? [parsed.document.isJson, plain(parsed.document.root)] : parsed.fault;
