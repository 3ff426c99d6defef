/** Writes paragraphs as documents and binary tables, for the tests and the benchmark. */
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';

const OFFICE = 'http://schemas.openxmlformats.org';
const RELATION = `${OFFICE}/officeDocument/2006/relationships`;

export const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const zipOf = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, Buffer.from(part)]))));

const TYPES = { '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"/>` };

function relations(targets) {
  const each = targets.map(
    ([type, target], i) => `<Relationship Id="r${i}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OFFICE}/package/2006/relationships">${each.join('')}</Relationships>`;
}

export const wordXml = (root, content) =>
  `<w:${root} xmlns:w="${OFFICE}/wordprocessingml/2006/main">${content}</w:${root}>`;
export const wordRun = (text) => `<w:r><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;

export const docxOf = (body, parts) =>
  zipOf({ ...TYPES, 'word/document.xml': wordXml('document', `<w:body>${body}</w:body>`), ...parts });

/** `chapters` are the bodies of its pages. Their names sort against the order of reading. */
export function epubOf(chapters, parts) {
  const names = chapters.map((_, index) => `page ${chapters.length - index}.xhtml`);
  const items = names.map(
    (name, i) => `<item id="c${i}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const spine = names.map((_, index) => `<itemref idref="c${index}"/>`);
  const page = (body) =>
    `<?xml version="1.0"?>\n<html><head><title>Wind it up</title></head><body>${body}</body></html>`;
  return zipOf({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/all.opf"/></rootfiles></container>',
    'book/all.opf': `<package><manifest>${items.join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(names.map((name, index) => [`book/${name}`, page(chapters[index])]).reverse()),
    ...parts,
  });
}

function sheetXml(rows) {
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  const row = (cells, y) =>
    `<row r="${y + 1}">${cells.map((value, x) => cell(value, 'ABCDEF'[x] + (y + 1))).join('')}</row>`;
  const data = typeof rows === 'string' ? rows : rows.map(row).join('');
  return `<worksheet xmlns="${OFFICE}/spreadsheetml/2006/main"><sheetData>${data}</sheetData></worksheet>`;
}

/** `sheets` has each sheet's rows, or their XML, by its name. */
export function xlsxOf(sheets) {
  const names = Object.keys(sheets);
  const list = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join('');
  return zipOf({
    ...TYPES,
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${list}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(names.map((_, i) => ['worksheet', `worksheets/sheet${i}.xml`])),
    ...Object.fromEntries(names.map((name, i) => [`xl/worksheets/sheet${i}.xml`, sheetXml(sheets[name])])),
  });
}

/** `columns` has each column's values by its name. */
export function parquetOf(columns, options) {
  const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
  return Buffer.from(parquetWriteBuffer({ columnData, ...options }));
}

/** A line of a page: `down` counts points from the top. The letters are 0.6 of their size wide. */
export const pdfLine = (text, down, { x = 50, size = 10 } = {}) =>
  `BT /F ${size} Tf ${x} ${800 - down} Td <${iconv.encode(text, 'windows-1252').toString('hex')}> Tj ET\n`;

/** Each page is a list of `pdfLine`s, or a stream that is deflated already. */
export function pdfOf(pages) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>',
    ...pages.flatMap((page, i) => {
      const stream = (Buffer.isBuffer(page) ? page : deflateSync(page.join(''))).toString('latin1');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * i} 0 R >>`,
        `<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let [file, table] = ['%PDF-1.4\n', `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}

/** Wrapped paragraphs under a running head, on numbered pages. No paragraph is parted, unless it fills a page. */
function typeset(texts) {
  const pages = [];
  let down = Infinity;
  for (const text of texts) {
    const lines = text.match(/\S.{0,79}(?=\s|$)|\S{80}/g) ?? [];
    if (down + 12 * lines.length > 740) down = Infinity;
    for (const line of lines) {
      if (down > 740) {
        pages.push([pdfLine('Turning up', 30), pdfLine(String(pages.length + 1), 780, { x: 300 })]);
        down = 70;
      }
      pages.at(-1).push(pdfLine(line, down));
      down += 12;
    }
    down += 8;
  }
  // One page alone would not show its head to be one.
  return pages.length > 1 ? pages : [pages[0].slice(1)];
}

const CHAPTER_PARAGRAPHS = 500;

export const DOCUMENT_WRITERS = {
  docx: (texts) => docxOf(texts.map((text) => `<w:p>${wordRun(text)}</w:p>`).join('')),
  epub(texts) {
    const chapters = [];
    for (let at = 0; at < texts.length; at += CHAPTER_PARAGRAPHS)
      chapters.push(texts.slice(at, at + CHAPTER_PARAGRAPHS));
    return epubOf(chapters.map((chapter) => chapter.map((text) => `<p>${escaped(text)}</p>`).join('\n')));
  },
  pdf: (texts) => pdfOf(typeset(texts)),
  xlsx: (texts) => xlsxOf({ Sheet1: [['stars', 'text'], ...texts.map((text, index) => [index % 5, text])] }),
  parquet: (texts) => parquetOf({ stars: texts.map((_, index) => index % 5), text: texts }, { rowGroupSize: 5000 }),
};
