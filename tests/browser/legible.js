// Runs in the page: finds text that is cut off, spills out of its box, or lies on other text.

// biome-ignore lint/correctness/noUnusedVariables: Playwright calls it.
function illegible(root) {
  const SLACK = 1.5;
  const cut = (box, frame, axes) =>
    (axes.includes("x") && (box.left < frame.left - SLACK || box.right > frame.right + SLACK)) ||
    (axes.includes("y") && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK));
  const [faults, lines] = [[], []];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, el] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    const isUnseen = el.closest(".ct-unseen, [data-blank], select, textarea");
    if (!text || isUnseen || getComputedStyle(el).fontSize === "0px") continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) {
      let [axes, isScrolledAway] = ["xy", false];
      for (let outer = el; root.contains(outer); outer = outer.parentElement) {
        const [frame, style] = [outer.getBoundingClientRect(), getComputedStyle(outer)];
        if (style.overflowY === "auto") {
          isScrolledAway ||= cut(box, frame, "y");
          axes = "x";
        }
        const confines = style.overflowX !== "visible" || outer.matches("button, label, .ct-panel");
        if (confines && cut(box, frame, axes)) faults.push(`"${text}" is cut`);
      }
      const layer = el.closest(".ct-panel, .ct-outcome, .ct-messages, .ct-floor");
      if (!isScrolledAway) lines.push({ text, box, layer });
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const lieTogether = one.layer === other.layer;
      if (lieTogether && across > 0.5 && down > a.height / 3) {
        faults.push(`"${one.text}" lies on "${other.text}"`);
      }
    }
  }
  return [...new Set(faults)];
}
