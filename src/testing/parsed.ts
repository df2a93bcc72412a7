/** All that a node says, whatever kind of object it is. */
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

/** What a parse came to, as data to compare with another's. */
export const outcome = (parsed) =>
  parsed.ok ? [parsed.document.isJson, plain(parsed.document.root)] : parsed.fault;
