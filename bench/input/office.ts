import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org';

const zipOf = (parts: Record<string, string>): Buffer =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));

export const wordFile = (body: string): Buffer =>
  zipOf({
    'word/document.xml': `<w:document xmlns:w="${MAIN}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });

export const excelFile = (rows: string): Buffer =>
  zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${MAIN}/officeDocument/2006/relationships"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${MAIN}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });

/** An archive of one part, whose headers now say that it unpacks to a thousand bytes. */
export function understated(zip: Buffer): Buffer {
  zip.writeUInt32LE(1000, 22);
  zip.writeUInt32LE(1000, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}
