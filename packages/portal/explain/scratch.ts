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
  let last: WeakRef<ArrayBuffer> | undefined;
  return (length) => {
    const bytes = length * Kind.BYTES_PER_ELEMENT;
    let buffer = last?.deref();
    if (buffer && buffer.byteLength >= bytes) new Uint8Array(buffer, 0, bytes).fill(0);
    else last = new WeakRef(buffer = new ArrayBuffer(bytes));
    return new Kind(buffer, 0, length);
  };
}
