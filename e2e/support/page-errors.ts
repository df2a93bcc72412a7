/** Returns a list that grows whenever a page of the context throws, or breaks the Content-Security-Policy. */
export function watchForPageErrors(context) {
  const faults = [];
  context.on('weberror', (failure) => faults.push(failure.error().stack));
  context.on('console', (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  return faults;
}
