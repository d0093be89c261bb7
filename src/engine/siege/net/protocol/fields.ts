import type { Point } from '../../map/tiles';

/** How a value lies in a packet. Reading and writing come from one description, so they cannot disagree. */
export interface PacketField<Value = unknown> {
  size: number;
  read(view: DataView, at: number): Value;
  write(view: DataView, at: number, value: Value): void;
}

export type FieldValue<Field> = Field extends PacketField<infer Value> ? Value : never;
export type PacketFields = Record<string, PacketField>;
export type FieldValues<Fields> = { [Name in keyof Fields]: FieldValue<Fields[Name]> };

export const u8: PacketField<number> = {
  size: 1,
  read: (view, at) => view.getUint8(at),
  write: (view, at, value) => view.setUint8(at, value),
};

export const u16be: PacketField<number> = {
  size: 2,
  read: (view, at) => view.getUint16(at),
  write: (view, at, value) => view.setUint16(at, value),
};

/** The top bit says that the object has just spawned. */
export const objectId: PacketField<number> = {
  ...u16be,
  read: (view, at) => view.getUint16(at) & 0x7fff,
};

function u32(littleEndian: boolean): PacketField<number> {
  return {
    size: 4,
    read: (view, at) => view.getUint32(at, littleEndian),
    write: (view, at, value) => view.setUint32(at, value, littleEndian),
  };
}

export const u32le = u32(true);
export const u32be = u32(false);

/** OpenMU sets only bit 0, and may leave junk in the rest. */
export const bool: PacketField<boolean> = {
  size: 1,
  read: (view, at) => (view.getUint8(at) & 1) === 1,
  write: (view, at, value) => view.setUint8(at, Number(value)),
};

/** Nearly all of a feed is these, and a literal is made many times faster than `struct` makes one. */
export const pointField: PacketField<Point> = {
  size: 2,
  read: (view, at) => ({ x: view.getUint8(at), y: view.getUint8(at + 1) }),
  write(view, at, { x, y }) {
    view.setUint8(at, x);
    view.setUint8(at + 1, y);
  },
};

/** UTF-8, filled with zeros, and with no terminator when full. */
export function text(size: number): PacketField<string> {
  const decoder = new TextDecoder();
  const bytesAt = ({ buffer, byteOffset }: DataView, at: number): Uint8Array =>
    new Uint8Array(buffer, byteOffset + at, size);
  return {
    size,
    read: (view, at) => decoder.decode(bytesAt(view, at)).split('\0', 1)[0]!,
    write: (view, at, value) => new TextEncoder().encodeInto(value, bytesAt(view, at)),
  };
}

/** A byte that is a place in the list. Any other byte reads as undefined. */
export function oneOf<Value>(values: readonly Value[]): PacketField<Value | undefined> {
  return {
    size: 1,
    read: (view, at) => values[view.getUint8(at)],
    write: (view, at, value) => view.setUint8(at, values.indexOf(value!)),
  };
}

/** The field after bytes that C alignment leaves unused. */
export function padded<Value>(gap: number, field: PacketField<Value>): PacketField<Value> {
  return {
    size: gap + field.size,
    read: (view, at) => field.read(view, at + gap),
    write: (view, at, value) => field.write(view, at + gap, value),
  };
}

/** Named fields, one after another. */
export function struct<Fields extends PacketFields>(
  fields: Fields,
): PacketField<FieldValues<Fields>> {
  let size = 0;
  const placed = Object.entries(fields).map(([name, field]) => {
    size += field.size;
    return { name, field, offset: size - field.size };
  });
  return {
    size,
    read(view, at) {
      const values: Record<string, unknown> = {};
      for (const { name, field, offset } of placed) values[name] = field.read(view, at + offset);
      return values as FieldValues<Fields>;
    },
    write(view, at, values) {
      for (const { name, field, offset } of placed) field.write(view, at + offset, values[name]);
    },
  };
}
