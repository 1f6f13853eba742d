// Sorting and filtering the rooms. Without scripts the table is whole, rarest first.
const table = document.getElementById("room-table");
const filter = document.getElementById("filter");
const rows = [...table.tBodies[0].rows];

function compare(a, b) {
  return "value" in a.dataset
    ? a.dataset.value - b.dataset.value
    : a.textContent.localeCompare(b.textContent, "en");
}

function sortBy(heading) {
  const isDescending = heading.getAttribute("aria-sort") === "ascending";
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
  const column = heading.cellIndex;
  rows.sort((a, b) => compare(a.cells[column], b.cells[column]) * (isDescending ? -1 : 1));
  table.tBodies[0].append(...rows);
}

function applyFilter() {
  const { words, floor, secret, count } = filter.elements;
  const wanted = words.value.toLowerCase().split(/[\s-]+/);
  for (const row of rows) {
    const text = row.cells[0].textContent.toLowerCase();
    row.hidden = !wanted.every((word) => text.includes(word))
      || !row.dataset.floors.includes(floor.value)
      || (secret.checked && !("secret" in row.dataset));
  }
  count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rooms`;
}

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
filter.addEventListener("input", applyFilter);
filter.addEventListener("submit", (event) => event.preventDefault());
// Coming back from a heatmap, the browser restores the form only after this script has run.
window.addEventListener("pageshow", applyFilter);
filter.hidden = false;
