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
      const address = new URL(next.getAttribute("href"), site.address());
      address.searchParams.set(select.name, select.value);
      next.setAttribute("href", address.pathname + address.search);
    }
  } catch {
    // Storage may be switched off.
  }
}
