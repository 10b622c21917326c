/** One request to a table's address, through htmx. */

/**
 * @typedef {{move?: string, ask?: string, pick?: string, id?: string}} Fields
 * @typedef {{status: number, body: string}} Reply A status of 0 means that no answer came.
 */

/**
 * Post the form, with the `rev` that the board holds at this moment.
 * @param {HTMLFormElement} form
 * @param {Element} source htmx sends one request at a time from each source
 * @param {Fields} fields
 * @returns {Promise<Reply>}
 */
export async function post(form, source, fields) {
  let reply = { status: 0, body: "" };
  try {
    await htmx.ajax("post", form.action, {
      source,
      // The blanks outvote whichever button htmx last saw clicked.
      values: { move: "", ask: "", pick: "", held: "", ...fields },
      handler: (/** @type {Element} */ _, /** @type {{xhr: XMLHttpRequest}} */ { xhr }) => {
        const readable = xhr.status === 200 || xhr.status === 409 || isPlainText(xhr);
        reply = { status: xhr.status, body: readable ? xhr.responseText : "" };
      },
    });
  } catch {
    // htmx rejects, with no cause, when a request fails, times out or is aborted.
  }
  return reply;
}

/**
 * The server explains a problem in plain text. A proxy's error page is not for showing.
 * @param {XMLHttpRequest} xhr
 */
function isPlainText(xhr) {
  return xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") ?? false;
}
