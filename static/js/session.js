// Whose page this is, as a request from its scripts has to say.

/** The member's id. A guest's page has none. */
export const account = document.querySelector("input[name=account]")?.value;

// Read at each send, because logging in from another tab changes it.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
