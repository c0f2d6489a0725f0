// Requests to the server. Whatever fails is thrown as a Failure, whose message is fit to show.

import { t } from "./language.js";
import { askForToken, token } from "./token.js";

export class Failure extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

function lost() {
  throw new Failure(t("lost"));
}

async function request(path, options = {}) {
  for (;;) {
    const sent = token;
    const headers = { ...options.headers, ...(sent && { Authorization: `Bearer ${sent}` }) };
    const response = await fetch(`api/${path}`, { ...options, headers }).catch(lost);
    if (response.ok) return response;
    if (response.status !== 401) throw await failure(response);
    if (token === sent && !(await askForToken())) throw new Failure(t("tokenNeeded"), 401);
  }
}

async function failure(response) {
  const { status } = response;
  if (status === 429) {
    const seconds = Number(response.headers.get("Retry-After"));
    return new Failure(seconds ? t("tooManyFor", { seconds }) : t("tooMany"), status);
  }
  const detail = (await response.json().catch(() => null))?.detail;
  return new Failure(typeof detail === "string" ? detail : t("failed", { status }), status);
}

const posting = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});
const json = (response) => response.json().catch(lost);

export const get = (path, query) => request(query ? `${path}?${new URLSearchParams(query)}` : path).then(json);
export const post = (path, body = {}) => request(path, posting(body)).then(json);
export const remove = (path) => request(path, { method: "DELETE" });
export const blob = (path) => request(path).then((response) => response.blob().catch(lost));

export function upload(path, query, file) {
  const headers = { "Content-Type": "application/octet-stream" };
  return request(`${path}?${new URLSearchParams(query)}`, { method: "POST", headers, body: file }).then(json);
}

export const threadPath = (thread) => `threads/${encodeURIComponent(thread)}`;
export const turnPath = (thread, turn) => `${threadPath(thread)}/turns/${encodeURIComponent(turn.id)}`;

/** Resolves to the turn. EventSource can neither POST nor send a token, so the stream is read here. */
export async function ask(body, onProgress) {
  const response = await request("ask/stream", posting(body));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  let turn = null;
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return turn ?? lost();
    const events = (unread + value).split(/\r?\n\r?\n/);
    unread = events.pop();
    for (const event of events) {
      const [name] = field(event, "event");
      const data = () => JSON.parse(field(event, "data").join("\n"));
      if (name === "progress") onProgress(data());
      if (name === "answer") turn = data();
      if (name === "error") throw new Failure(data().detail, response.status);
    }
  }
}

function field(event, name) {
  const lines = event.split(/\r?\n/).filter((line) => line.startsWith(`${name}:`));
  return lines.map((line) => line.slice(name.length + 1).trim());
}
