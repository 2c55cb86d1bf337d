// A browser that goes Back restores what was typed since, which may not be what the page answers.
"use strict";

addEventListener("pageshow", (event) => {
  const wentBack = event.persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (wentBack) setTimeout(() => document.querySelector("form.question")?.reset());
});

// The chosen length and difficulty are kept for next time.
for (const select of document.querySelectorAll("form.deal select")) {
  const key = `wordladder ${select.name}`;
  try {
    if (!site.address().searchParams.has(select.name)) select.value = localStorage.getItem(key) ?? "";
    select.addEventListener("change", () => localStorage.setItem(key, select.value));
    const next = document.querySelector("#ended a");
    if (next && select.value) {
      const address = site.address(next.getAttribute("href"));
      address.searchParams.set(select.name, select.value);
      next.setAttribute("href", site.href(address));
    }
  } catch {
    // Storage may be switched off.
  }
}
