// Dialogs that keep focus and clicks to themselves, without showModal(). That takes the table out of
// the accessibility tree, and on its return Orca rereads the live region and keeps the keys.

const backdrop = document.getElementById("backdrop");
const opened = () => document.querySelector("dialog[open]");

export function openDialog(dialog) {
  dialog.ariaModal = "true";
  dialog.show();
}

backdrop.addEventListener("mousedown", (event) => event.preventDefault()); // so that focus goes back
backdrop.addEventListener("click", () => opened()?.close());

// On the window, so that the table has seen the dialog still open, and has left the key alone.
addEventListener("keydown", (event) => {
  const dialog = opened();
  if (dialog && event.key === "Escape") dialog.close();
  if (!dialog || event.key !== "Tab") return;
  const stops = [...dialog.querySelectorAll("a[href], button, input, summary")];
  if (event.shiftKey) stops.reverse();
  if (stops.slice(0, -1).includes(event.target)) return;
  event.preventDefault();
  stops[0].focus();
});
