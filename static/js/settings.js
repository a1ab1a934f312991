// Shows each setting as soon as it is chosen, on the settings page and in the table's sheet.

export function showSetting({ type, name, value, checked }) {
  const { dataset } = document.documentElement;
  if (type === "radio") dataset[name] = value;
  if (type !== "checkbox") return;
  const others = dataset.on.split(" ").filter((setting) => setting !== name);
  dataset.on = [...others, checked ? name : ""].join(" ");
}

document.getElementById("settings")?.addEventListener("change", ({ target }) => {
  if (target.type === "radio") showSetting(target);
});
