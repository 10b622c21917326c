/** One request to a table's address. */

/**
 * @typedef {{move?: string, pick?: string, id?: string}} Fields
 * @typedef {{status: number, body: string}} Reply A status of 0 means that no answer came.
 */

/**
 * Post a turn, with the `rev` that the board holds at this moment.
 * @param {HTMLFormElement} form
 * @param {Fields} fields
 * @returns {Promise<Reply>}
 */
export async function post(form, fields) {
  let reply = { status: 0, body: "" };
  try {
    await htmx.ajax("post", form.action, {
      source: form,
      // The blanks outvote whichever button htmx last saw clicked.
      values: { move: "", ask: "", pick: "", held: "", ...fields },
      handler: (/** @type {Element} */ _, /** @type {{xhr: XMLHttpRequest}} */ { xhr }) => {
        reply = replyOf(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText);
      },
    });
  } catch {
    // htmx rejects, with no cause, when a request fails or times out.
  }
  return reply;
}

/**
 * Post a question. A move may well overtake it, and htmx would log that abort as an error.
 * @param {HTMLFormElement} form
 * @param {string} question
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function postQuestion(form, question, signal) {
  const body = new URLSearchParams({ ask: question });
  for (const [name, value] of new FormData(form)) body.set(name, String(value));
  const headers = { "HX-Request": "true" };
  try {
    const response = await fetch(form.action, { method: "POST", body, headers, signal });
    return replyOf(response.status, response.headers.get("Content-Type"), await response.text());
  } catch {
    return { status: 0, body: "" };
  }
}

/**
 * The server explains a problem in plain text. A proxy's error page is not for showing.
 * @param {number} status
 * @param {string | null} type
 * @param {string} text
 * @returns {Reply}
 */
function replyOf(status, type, text) {
  const readable = status === 200 || status === 409 || type?.startsWith("text/plain");
  return { status, body: readable ? text : "" };
}
