// Names and sentences, as templates/table/wording.html gives them.

const plurals = new Intl.PluralRules(document.documentElement.lang);

const pattern = (key) =>
  document.getElementById("wording").content.querySelector(`[data-key="${key}"]`)?.textContent;

/** A pattern with its {places} filled. A count chooses among plural forms, where it has them. */
export function words(key, values = {}) {
  const plural = "count" in values ? pattern(`${key} ${plurals.select(values.count)}`) : null;
  return (plural ?? pattern(key)).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function cardName(card) {
  const [rank, suit] = card.dataset.card;
  return words("card", { rank: words(`rank ${rank}`), suit: words(`suit ${suit}`) });
}
