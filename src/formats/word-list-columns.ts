/** A spreadsheet's export, whose row of column names says where the words and their definitions are. */

export interface Columns {
  readonly separator: string;
  readonly word: number;
  /** -1 if there is no such column. */
  readonly definition: number;
}

export interface Row {
  readonly cells: readonly string[];
  /** Where the row ends in the text. A quoted cell may carry it over several lines. */
  readonly end: number;
}

const WORD = /^(?:words?|headword|palabra|mot|wort)$/i;
const DEFINITION = /^(?:def|definitions?|meanings?|gloss|definición|définition|bedeutung)$/i;
const OTHER =
  /^(?:id|score|points|value|length|freq|frequency|count|rank|probability|alphagram|(?:front |back )?hooks|pos|part of speech|notes?)$/i;
const MAX_CELLS = 1000;

/** The columns, if this line names them. A line such as `word,work,world` does not. */
export function columnsOf(line: string): Columns | undefined {
  const separator = /[,;\t]/.exec(line)?.[0];
  if (!separator) return undefined;
  const names = readRow(line, 0, separator).cells;
  const word = names.findIndex((name) => WORD.test(name));
  const definition = names.findIndex((name) => DEFINITION.test(name));
  const others = names.filter((name, column) => name !== '' && column !== word);
  const known = others.filter((name) => DEFINITION.test(name) || OTHER.test(name)).length;
  return word >= 0 && known > 0 && known * 2 >= others.length ? { separator, word, definition } : undefined;
}

const cellPatterns = new Map<string, RegExp>();

/** A quote that does not close at the end of a cell is ordinary text, so that it cannot swallow the rows after it. */
function cellPattern(separator: string): RegExp {
  const ends = `${separator}\\r\\n`;
  let pattern = cellPatterns.get(separator);
  pattern ??= new RegExp(` ?"((?:[^"]|""){0,4000})" ?(?![^${ends}])|[^${ends}]*`, 'y');
  cellPatterns.set(separator, pattern);
  return pattern;
}

export function readRow(text: string, start: number, separator: string): Row {
  const pattern = cellPattern(separator);
  const cells: string[] = [];
  for (let at = start; ; at++) {
    pattern.lastIndex = at;
    const [written, quoted] = pattern.exec(text) ?? [''];
    if (cells.length < MAX_CELLS) cells.push((quoted?.replaceAll('""', '"') ?? written).trim());
    at += written.length;
    if (text[at] !== separator) return { cells, end: at };
  }
}
