// Previews the page's colours while they are being chosen.

document.getElementById("settings").addEventListener("change", ({ target }) => {
  if (target.type === "radio") document.documentElement.dataset[target.name] = target.value;
});
