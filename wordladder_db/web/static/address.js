// How a page reads and changes its own address. The static tools supply their own way.
"use strict";

window.site ??= {
  address: () => new URL(location.href),
  replace: (address) => history.replaceState(history.state, "", address),
  link: (address) => new URL(address, location.href).href,
  fetch: (address) => fetch(address, { signal: AbortSignal.timeout(15000) }),
};
