// An answer's text and its tables often say the same. This settles what each shows.

const SHORT_LIST = 3; // rows that read as well in sentences
const SHORT_NAMES = 12; // the same, for a list of bare names
const FEW_COLUMNS = 4;

/** The text, less the rows that a table repeats, and the tables that add something to it. */
export function arranged({ answer, tables }) {
  const shown = tables.filter((table) => addsSomething(table, answer.answer));
  const text = shown.reduce(withoutRows, withoutCandidates(answer));
  return { text: text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()), tables: shown };
}

/** What a screen reader is told when the turn arrives. */
export const gist = (turn) => (turn.answer.candidates.length ? turn.answer.answer : arranged(turn).text);

function withoutCandidates({ answer, candidates }) {
  return (candidates.length && answer.split(`1. ${candidates[0]}`)[0].trim()) || answer;
}

function addsSomething({ columns, rows }, text) {
  if (rows.length < 2) return rows.length === 1 && columns.length > FEW_COLUMNS;
  const brief = rows.length <= (columns.length === 1 ? SHORT_NAMES : SHORT_LIST) && columns.length <= FEW_COLUMNS;
  return !(brief && rows.every((row) => names(text, row)));
}

/** Whether the text mentions the row. Figures are no guide, since the text may round them. */
function names(text, row) {
  return row.some((cell) => typeof cell === "string" && cell && text.includes(cell));
}

/** Such as "The others: A 1%, B 2%, …", with nothing in it but the table's rows. */
function runsThrough(line, rows) {
  const items = line.split(/, |[，、]/);
  return items.length > 2 * SHORT_LIST && items.every((item) => rows.some((row) => names(item, row)));
}

/** A list is a heading that ends in a colon, then a line for each row, or all of them on the same line. */
function withoutRows(text, { columns, rows }) {
  const lines = text.split("\n");
  for (const [at, heading] of lines.entries()) {
    if (!/[:：]$/.test(heading)) continue;
    const listed = lines.slice(at + 1, at + 1 + rows.length);
    if (listed.length > 1 && listed.every((line, row) => names(line, rows[row]))) {
      lines.splice(at + 1, listed.length);
      return lines.join("\n");
    }
  }
  if (lines.length > 1) return lines.filter((line, at) => at === 0 || !runsThrough(line, rows)).join("\n");
  if (columns.length > 1) return text;
  const starts = ["、", ", "].map((comma) => text.indexOf(rows.slice(0, SHORT_LIST).join(comma)));
  const heading = text.slice(0, Math.max(0, ...starts)).trim();
  return /[:：]$/.test(heading) ? heading : text;
}
