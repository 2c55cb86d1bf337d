// How a page reads and changes addresses. The static tools, which keep them after a #, supply
// their own way.
"use strict";

window.site ??= {
  address: (href = location.href) => new URL(href, location.href), // of this page, or of a link
  href: (address) => address.pathname + address.search, // for a link
  link: (path) => new URL(path, location.href).href, // to share
  replace: (path) => history.replaceState(history.state, "", path),
  fetch: (path) => fetch(path, { signal: AbortSignal.timeout(15000) }),
};
