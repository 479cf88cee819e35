// A test's hooks run in the order given, and its servers start before its pages. A page that outlived its server
// would report failed requests.

const contexts = new WeakMap();

/** Notes a browser context of the test `t`. */
export function trackContext(t, context) {
  contexts.set(t, [...(contexts.get(t) ?? []), context]);
}

/** Calls `stop` when the test `t` is over and its pages are closed. */
export function afterPages(t, stop) {
  t.after(async () => {
    await Promise.all((contexts.get(t) ?? []).map((context) => context.close()));
    await stop();
  });
}
