// Goes back to the page that was asked for, as soon as the server answers.

const ASK_EVERY_MS = 1500;

async function comeBack() {
  const health = await fetch("/healthz", { signal: AbortSignal.timeout(10000) }).catch(() => null);
  if (!health?.ok) setTimeout(comeBack, ASK_EVERY_MS);
  else if (location.pathname === "/offline/") location.replace("/");
  else location.reload();
}

setTimeout(comeBack, ASK_EVERY_MS);
document.getElementById("kept").hidden = !Object.keys(localStorage).some((key) => key.startsWith("unsent:"));
