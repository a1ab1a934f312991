// Lists the games whose last moves are still only in this browser.

import { account } from "./session.js";
import { allUnsent, forget } from "./unsent.js";

const section = document.getElementById("unsent-games");
const list = section.querySelector("ul");

function show() {
  const isOwn = ({ batch }) => !batch.account || !account || batch.account === account;
  list.replaceChildren(...allUnsent().filter(isOwn).map(entry));
  section.hidden = !list.childElementCount;
}

function entry({ title, url, batch }) {
  const item = section.querySelector("template").content.cloneNode(true);
  const needsLogin = batch.account && !account;
  const href = needsLogin ? `${section.dataset.login}?${new URLSearchParams({ next: url })}` : url;
  Object.assign(item.querySelector("a"), { href, textContent: title ?? url });
  item.querySelector("button").addEventListener("click", () => {
    forget(batch);
    show();
  });
  return item;
}

addEventListener("storage", show);
addEventListener("pageshow", show);
