/** A file of a toolchain, inflated as it is read. @param {Blob} blob @param {string} [type] */
export const unpack = (blob, type = "application/octet-stream") =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "content-type": type } });
