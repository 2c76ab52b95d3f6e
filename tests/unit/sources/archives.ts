import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { Header, type HeaderData } from 'tar';
import { ZipFile } from 'yazl';

/** An entry is a file's text, or the header of one without content. */
export function tar(entries: Record<string, string | HeaderData>): Buffer {
  const blocks = Object.entries(entries).flatMap(([path, entry]) => {
    const content = Buffer.from(typeof entry === 'string' ? entry : '');
    const fields = typeof entry === 'string' ? {} : entry;
    const header = Buffer.alloc(512);
    new Header({ path, type: 'File', mode: 0o644, size: content.length, ...fields }).encode(header);
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export function tgz(entries: Record<string, string | HeaderData>): Buffer {
  return gzipSync(tar(entries));
}

export function zip(
  files: Record<string, string | Buffer>,
  mode = 0o100644,
  forceZip64Format = false,
): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [path, text] of Object.entries(files)) {
    archive.addBuffer(Buffer.from(text), path, { mode });
  }
  archive.end({ forceZip64Format, comment: '' });
  return buffer(archive.outputStream);
}
