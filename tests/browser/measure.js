// Evaluated in the page by test_fit.py: how well the table fits its screen.
() => {
  const board = document.getElementById("board");
  const felt = board.getBoundingClientRect();
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const cards = all(".card");
  const cross = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const layer = (element) => getComputedStyle(element).getPropertyValue("--layer");
  // Not where the pile is squared, nor under the few cards that a short one shows.
  const isFanned = (c) => board.querySelector(`[data-slot=${c.dataset.pile}][data-spread]`)
    && +c.dataset.above < +getComputedStyle(c).getPropertyValue("--shown");
  const steps = cards.filter((c) => c.dataset.card && c.dataset.pile[0] === "t" && isFanned(c)).flatMap((c) => {
    const next = board.querySelector(`[data-pile=${c.dataset.pile}][data-depth="${+c.dataset.depth + 1}"]`);
    return next ? [Math.abs(box(next).x - box(c).x) + box(next).y - box(c).y] : [];
  });
  const page = document.documentElement;
  return {
    pageScrolls: page.scrollHeight > page.clientHeight || page.scrollWidth > page.clientWidth,
    boardScrolls: board.scrollHeight > board.clientHeight,
    outside: cards.filter((c) => !within(box(c), felt)).length,
    controlsOutside: all(".control, .opener, .menu-button").filter((c) => !within(box(c), screen)).length,
    collisions: all(".slot").flatMap((a) => all(".slot").filter(
      (b) => a.id < b.id && layer(a) === layer(b) && cross(box(a), box(b))).map((b) => a.id + b.id)),
    cardWidth: box(cards[0]).width,
    tightest: Math.min(999, ...steps),
  };
}
