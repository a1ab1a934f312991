// Reads what is typed into Find a card: a rank, a suit or both, in words or in the notation.

import { name } from "./wording.js";

const RANKS = "A23456789TJQK";
const SUITS = "CDHS";
const IN_ANY_LANGUAGE = [
  ...[..."23456789"].map((digit) => [digit, digit]),
  ["10", "T"],
  ...[..."♣♦♥♠"].map((symbol, n) => [symbol, SUITS[n]]),
];
const NOTATION = [...RANKS, ...SUITS].map((code) => [code.toLowerCase(), code]);

const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}♣♦♥♠]/gu, "");
const split = (group) => group.split(/\s+/).map(plain).filter(Boolean);

/** Each word with its code, from a list such as "ace aces, two twos". */
const spellings = (key, codes) =>
  name(key).split(",").flatMap((group, n) => split(group).map((word) => [word, codes[n]]));

function read(text, known) {
  const among = (codes) => new Map(known.filter(([, code]) => codes.includes(code)));
  const [ranks, suits] = [among(RANKS), among(SUITS)];
  const anyOf = (spelled) => [...spelled].sort((a, b) => b.length - a.length).join("|");
  const filler = `(?:${anyOf(split(name("typed-fillers")))})*`;
  const [rank, suit] = [`(?<rank>${anyOf(ranks.keys())})?`, `(?<suit>${anyOf(suits.keys())})?`];
  for (const [first, second] of [[rank, suit], [suit, rank]]) {
    const found = text.match(`^${filler}${first}${filler}${second}$`)?.groups;
    if (found?.rank || found?.suit) return new RegExp(`${ranks.get(found.rank) ?? "."}${suits.get(found.suit) ?? "."}`);
  }
  return null;
}

/** A pattern for the codes of the cards, or null. The language's own words come first: "as" is French. */
export function cardsMeant(query) {
  const own = [...IN_ANY_LANGUAGE, ...spellings("typed-ranks", RANKS), ...spellings("typed-suits", SUITS)];
  return read(plain(query), own) ?? read(plain(query), [...NOTATION, ...own]);
}
