// What is wrong with the page's layout, as a list of sentences.
() => {
  const SLACK = 1.5;
  const root = document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? ["sideways scroll"] : [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isFloating = (each) => ["fixed", "sticky"].includes(getComputedStyle(each).position) || getComputedStyle(each).overflowY === "auto";
  const isBox = (each) => each.matches("button, .btn, .card, .turn, label") || getComputedStyle(each).overflow === "hidden";

  const lines = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (!text || parent.closest(".unseen, textarea") || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const size = parseFloat(getComputedStyle(parent).fontSize);
    for (const { left, right, top, bottom, width } of range.getClientRects()) {
      if (width < 1) continue;
      // A line's box is taller than its letters.
      const middle = (top + bottom) / 2;
      const half = Math.min(size * 0.4, middle - top);
      lines.push({ text, parent, left, right, top: middle - half, bottom: middle + half, layer: lineage(parent).find(isFloating) });
    }
    for (const word of node.data.matchAll(/(?<![\w/.:-])[A-Za-z]{2,12}(?![\w/.:-]\w|\w)/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const tops = new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => Math.round(top)));
      if (tops.size > 1) faults.push(`broken: ${word[0]} in ${parent.closest("[class]").className}`);
    }
  }

  for (const line of lines) {
    for (const box of lineage(line.parent).filter(isBox).map((each) => each.getBoundingClientRect())) {
      const out = Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom);
      if (out > SLACK) faults.push(`clipped: ${line.text}`);
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.layer === other.layer && across > SLACK && down > SLACK) faults.push(`overlap: ${one.text} / ${other.text}`);
    }
  });

  for (const each of scope.querySelectorAll(":is(main, nav) :is(button, a)")) {
    if (!each.checkVisibility({ visibilityProperty: true })) continue;
    each.scrollIntoView({ block: "center" });
    const [{ x, y, width, height }] = each.getClientRects();
    if (!each.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`covered: ${each.textContent}`);
  }
  scrollTo(0, 0);
  return [...new Set(faults)];
}
