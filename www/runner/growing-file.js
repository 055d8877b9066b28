import { OpenFile } from "@bjorn3/browser_wasi_shim";

/** An open file that doubles its room when it is full. The library's own copies the whole file for each write. */
export class GrowingFile extends OpenFile {
  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    const { file } = this;
    const [start, end] = [Number(this.file_pos), Number(this.file_pos) + bytes.length];
    if (end > file.data.buffer.byteLength) {
      const roomy = new Uint8Array(2 * end);
      roomy.set(file.data);
      file.data = roomy.subarray(0, file.data.length);
    }
    file.data = new Uint8Array(file.data.buffer, 0, Math.max(end, file.data.length));
    file.data.set(bytes, start);
    this.file_pos = BigInt(end);
    return { ret: 0, nwritten: bytes.length };
  }
}
