/**
 * The large files are stored compressed, so that they are small from any web host.
 * @param {Uint8Array} pack
 */
export function unpacked(pack) {
  const packed = new ReadableStream({ start(stream) { stream.enqueue(pack); stream.close(); } });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
