// An answer's text and its tables often say the same. This settles what each shows.

const SHORT_LIST = 3; // rows that read as well in sentences
const SHORT_NAMES = 12; // the same, for a list of bare names
const FEW_COLUMNS = 4;
const MOST_LINES = 300; // the formatter lists no more

/** The text, less its plain lists of rows; the tables to show; and those whose rows the text still goes through. */
export function arranged({ answer, tables }) {
  const shown = tables.filter((table) => addsSomething(table, answer.answer));
  const text = shown.reduce(withoutRows, withoutCandidates(answer));
  const repeated = shown.filter((table) => isToldIn(text, table));
  return {
    text: text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()),
    tables: shown.filter((table) => !repeated.includes(table)),
    repeated,
  };
}

/** Whether the text has a line for each row, going by a column that tells most of the rows apart. */
function isToldIn(text, { columns, rows }) {
  if (rows.length <= SHORT_LIST || text.split("\n").length < rows.length) return false;
  return columns.some((_, at) => {
    const labels = new Set(rows.map((row) => row[at]));
    return labels.size > rows.length / 2 && [...labels].every((label) => names(text, [label]));
  });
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

const opensWith = (line, row) => row.some((cell) => typeof cell === "string" && cell && line?.startsWith(cell));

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
    const listed = rows.slice(0, MOST_LINES);
    if (listed.length > 1 && listed.every((row, place) => opensWith(lines[at + 1 + place], row))) {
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
