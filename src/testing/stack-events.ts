/** Events a second apart, each from a line such as `pool/0 CREATE_COMPLETE`. One without a path is the stack's own. */
export function eventsOf(...lines) {
  return lines.map((line, index) => {
    const [status, path] = line.split(' ').reverse();
    const time = new Date(Date.UTC(2024, 0, 1, 0, 0, index)).toISOString();
    return { id: `event-${index}`, time, resourcePath: path?.split('/') ?? [], status, reason: '' };
  });
}
