/**
 * A source of zeroed arrays that all share one buffer, so each is good until the next is taken.
 * Ten maps would otherwise hold ten sets of tables before the garbage collector takes note.
 */
export function scratch<Table>(
  Kind: {
    new (buffer: ArrayBuffer, offset: number, length: number): Table;
    BYTES_PER_ELEMENT: number;
  },
): (length: number) => Table {
  // A weak reference keeps its target until the job ends, so it points at a holder of the buffer.
  let last: WeakRef<{ buffer: ArrayBuffer }> | undefined;
  return (length) => {
    const bytes = length * Kind.BYTES_PER_ELEMENT;
    const holder = last?.deref() ?? { buffer: new ArrayBuffer(0) };
    last = new WeakRef(holder);
    if (holder.buffer.byteLength < bytes) holder.buffer = new ArrayBuffer(bytes);
    else new Uint8Array(holder.buffer, 0, bytes).fill(0);
    return new Kind(holder.buffer, 0, length);
  };
}
