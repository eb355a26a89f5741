for (const heading of document.querySelectorAll(".gallery th")) {
  heading.addEventListener("click", () => {
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentElement.cells) other.ariaSort = null;
    heading.ariaSort = direction > 0 ? "ascending" : "descending";

    const body = heading.closest("table").tBodies[0];
    const key = (row) => row.cells[heading.cellIndex].dataset.key;
    const order = (a, b) => direction * key(a).localeCompare(key(b), "en", { numeric: true });
    body.append(...[...body.rows].sort(order));
  });
}
