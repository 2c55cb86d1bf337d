// The worksheet form: tabs that keep what was typed, a seed that Back keeps, and a stage's ticks.
"use strict";
{
  const form = document.querySelector("form.sheet");
  const typed = () => new URLSearchParams(new FormData(form));
  const own = () => `${form.getAttribute("action").replace(/\/print$/, "")}?${typed()}`;

  // Each tab's link is pointed at what that tab last held.
  let tabs = {};
  try {
    tabs = JSON.parse(sessionStorage.getItem("wordladder tabs")) ?? {};
  } catch {
    // Storage may be switched off; the title still goes along.
  }
  for (const link of document.querySelectorAll(".kinds a, .kinds-too a")) {
    link.addEventListener("click", () => {
      tabs[typed().get("kind")] = own();
      const wanted = site.address(link.getAttribute("href"));
      const address = new URL(tabs[wanted.searchParams.get("kind")] ?? wanted, wanted);
      address.searchParams.delete("title");
      if (form.elements.title.value) address.searchParams.set("title", form.elements.title.value);
      link.setAttribute("href", site.href(address));
      try {
        sessionStorage.setItem("wordladder tabs", JSON.stringify(tabs));
      } catch {}
    });
  }

  form.addEventListener("submit", () => {
    const seed = form.elements.seed;
    if (seed && !seed.value.trim()) seed.value = 100000 + Math.floor(Math.random() * 900000);
    site.replace(own());
  });

  const stage = form.elements.stage;
  const ticks = [...form.querySelectorAll("[name=taught]")];
  stage?.addEventListener("change", () => {
    const taught = stage.selectedOptions[0].dataset.taught?.split(" ");
    if (taught) for (const tick of ticks) tick.checked = taught.includes(tick.value);
  });
  for (const tick of ticks) tick.addEventListener("change", () => (stage.value = ""));
}
