// SQL laid out for reading. Only spaces between its words change.

import { el } from "./dom.js";

const PIECES =
  /('(?:[^']|'')*'|"[^"]*"|`[^`]*`|--.*|\/\*[^]*?\*\/|[()]|\b(?:(?:LEFT|RIGHT|INNER|CROSS|FULL) (?:OUTER )?JOIN|(?:GROUP|ORDER) BY|UNION ALL|\w+)\b)/;
const CLAUSE = /^(SELECT|FROM|WHERE|HAVING|LIMIT|UNION( ALL)?|(GROUP|ORDER) BY|(\w+ )*JOIN)$/;
const KEYWORD = /^(WITH|AS|ON|AND|OR|NOT|IN|IS|NULL|CASE|WHEN|THEN|ELSE|END|DESC|DISTINCT|BETWEEN|LIKE|OVER|EXISTS)$/;

/** Starts a line at each clause, unless the SQL has lines of its own. */
export function laidOut(sql) {
  if (sql.includes("\n")) return sql;
  let depth = 0;
  let text = "";
  for (const piece of sql.split(PIECES)) {
    depth = Math.max(0, depth + (piece === "(") - (piece === ")"));
    if (text && CLAUSE.test(piece)) text = `${text.trimEnd()}\n${"  ".repeat(depth)}`;
    text += piece;
  }
  return text;
}

export function sqlView(sql) {
  const marked = (piece) => (CLAUSE.test(piece) || KEYWORD.test(piece) ? el("b", {}, piece) : piece);
  return el("pre", { tabindex: 0 }, el("code", {}, laidOut(sql).split(PIECES).map(marked)));
}
