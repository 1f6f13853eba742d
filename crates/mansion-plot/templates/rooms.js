// Sorting and filtering the rooms. Without scripts they all show, rarest first.
const table = /** @type {HTMLTableElement} */ (document.getElementById("room-table"));
const filter = /** @type {HTMLFormElement} */ (document.getElementById("filter"));
const count = /** @type {HTMLOutputElement} */ (filter.querySelector("output"));
const body = /** @type {HTMLTableSectionElement} */ (table.querySelector("tbody"));
const rooms = [...body.rows].map((row) => {
  const card = /** @type {HTMLElement} */ (document.getElementById(row.dataset.room ?? ""));
  return { row, card, text: (card.querySelector(".about")?.textContent ?? "").toLowerCase() };
});

/**
 * @param {HTMLElement | undefined} a
 * @param {HTMLElement | undefined} b
 * @returns {number}
 */
function compare(a, b) {
  return a?.dataset.value === undefined
    ? (a?.textContent ?? "").localeCompare(b?.textContent ?? "", "en")
    : Number(a.dataset.value) - Number(b?.dataset.value);
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const isDescending = heading.getAttribute("aria-sort") === "ascending";
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
  const column = heading.cellIndex;
  rooms.sort((a, b) => compare(a.row.cells[column], b.row.cells[column]) * (isDescending ? -1 : 1));
  body.append(...rooms.map(({ row }) => row));
}

function applyFilter() {
  const form = new FormData(filter);
  const words = String(form.get("words")).toLowerCase().split(/[\s-]+/);
  for (const { row, card, text } of rooms) {
    const isWanted =
      words.every((word) => text.includes(word)) &&
      (card.dataset.floors ?? "").includes(String(form.get("floor"))) &&
      (!form.has("secret") || "secret" in card.dataset);
    row.hidden = !isWanted;
    card.hidden = !isWanted;
  }
  count.value = `${rooms.filter(({ row }) => !row.hidden).length} of ${rooms.length} rooms`;
}

/** A link may lead to a room that the filter hides. */
function showLinkedRoom() {
  const card = document.getElementById(location.hash.slice(1));
  if (card?.hidden) {
    filter.reset();
    applyFilter();
    card.scrollIntoView();
  }
}

for (const heading of table.querySelectorAll("th")) {
  heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}
filter.addEventListener("input", applyFilter);
filter.addEventListener("submit", (event) => event.preventDefault());
// Coming back from a picture, the browser restores the form only after this script has run.
window.addEventListener("pageshow", applyFilter);
window.addEventListener("hashchange", showLinkedRoom);
filter.hidden = false;
