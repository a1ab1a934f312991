// Names and sentences, as the page's <template class="wording"> elements give them.

const textOf = (selector) =>
  [...document.querySelectorAll("template.wording")]
    .map(({ content }) => content.querySelector(selector))
    .find(Boolean)?.textContent;

/** With any other forms after the plain one: "Bube|dat=Buben". */
export const name = (key) => textOf(`[data-key="${key}"]`);

/** As `Wording.format_field` in variants/language/messages.py. */
function inForm(value, spec = "") {
  const asked = spec.split(",");
  const [plain, ...forms] = String(value).split("|");
  const text = forms.map((form) => form.split("=")).find(([form]) => asked.includes(form))?.[1] ?? plain;
  return asked.includes("capital") ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

const filled = (pattern, values) =>
  pattern.replace(/\{(\w+)(?::([^}]*))?\}/g, (_, place, spec) => inForm(values[place], spec));

/** A pattern with its {places} filled. A count chooses among plural forms, where it has them. */
export function words(key, values = {}) {
  const count = values.count < 100 ? values.count : 100 + (values.count % 100); // the page lists up to 199
  const plural = "count" in values ? textOf(`[data-key="${key}"][data-counts~="${count}"]`) : null;
  return filled(inForm(plural ?? name(key)), values);
}

export const listed = (items, joiner) => items.reduce((first, last) => words(joiner, { first, last }));

/** In all its forms. */
export function cardName(card) {
  const [rank, suit] = card.dataset.card;
  return filled(name("card"), { rank: name(`rank ${rank}`), suit: name(`suit ${suit}`) });
}
