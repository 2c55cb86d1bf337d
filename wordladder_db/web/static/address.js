// How a page reads and changes its own address. The static tools supply their own way.
"use strict";

window.site ??= {
  address: () => new URL(location.href),
  replace: (address) => history.replaceState(history.state, "", address),
  fetch: (address) => fetch(address),
};
