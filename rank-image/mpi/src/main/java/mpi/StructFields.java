package mpi;

import java.nio.ByteBuffer;

/** The accessors of a {@link Struct.Data}. A field is named by its offset. */
@SuppressWarnings("TypeParameterUnusedInFormals") // as programs are written for it
abstract class StructFields {
  private static final ByteBuffer NOWHERE = ByteBuffer.allocate(0);

  private ByteBuffer buffer = NOWHERE;
  private int start;

  /** The buffer from this struct on. */
  public ByteBuffer getBuffer() {
    return Memory.from(buffer, start);
  }

  protected final ByteBuffer getBuffer(Datatype type, int field) {
    return getBuffer(type, field, 0);
  }

  protected final ByteBuffer getBuffer(Datatype type, int field, int index) {
    return Memory.from(buffer, at(field, index, (int) type.shape().map().extent()));
  }

  protected final <S extends Struct, D extends Struct.Data> D getData(S struct, int field) {
    return getData(struct, field, 0);
  }

  protected final <S extends Struct, D extends Struct.Data> D getData(
      S struct, int field, int index) {
    return struct.dataAt(buffer, at(field, index, struct.getExtent()));
  }

  protected final byte getByte(int field) {
    return getByte(field, 0);
  }

  protected final byte getByte(int field, int index) {
    return buffer.get(at(field, index, Byte.BYTES));
  }

  protected final void putByte(int field, byte value) {
    putByte(field, 0, value);
  }

  protected final void putByte(int field, int index, byte value) {
    buffer.put(at(field, index, Byte.BYTES), value);
  }

  protected final char getChar(int field) {
    return getChar(field, 0);
  }

  protected final char getChar(int field, int index) {
    return buffer.getChar(at(field, index, Character.BYTES));
  }

  protected final void putChar(int field, char value) {
    putChar(field, 0, value);
  }

  protected final void putChar(int field, int index, char value) {
    buffer.putChar(at(field, index, Character.BYTES), value);
  }

  protected final short getShort(int field) {
    return getShort(field, 0);
  }

  protected final short getShort(int field, int index) {
    return buffer.getShort(at(field, index, Short.BYTES));
  }

  protected final void putShort(int field, short value) {
    putShort(field, 0, value);
  }

  protected final void putShort(int field, int index, short value) {
    buffer.putShort(at(field, index, Short.BYTES), value);
  }

  protected final int getInt(int field) {
    return getInt(field, 0);
  }

  protected final int getInt(int field, int index) {
    return buffer.getInt(at(field, index, Integer.BYTES));
  }

  protected final void putInt(int field, int value) {
    putInt(field, 0, value);
  }

  protected final void putInt(int field, int index, int value) {
    buffer.putInt(at(field, index, Integer.BYTES), value);
  }

  protected final long getLong(int field) {
    return getLong(field, 0);
  }

  protected final long getLong(int field, int index) {
    return buffer.getLong(at(field, index, Long.BYTES));
  }

  protected final void putLong(int field, long value) {
    putLong(field, 0, value);
  }

  protected final void putLong(int field, int index, long value) {
    buffer.putLong(at(field, index, Long.BYTES), value);
  }

  protected final float getFloat(int field) {
    return getFloat(field, 0);
  }

  protected final float getFloat(int field, int index) {
    return buffer.getFloat(at(field, index, Float.BYTES));
  }

  protected final void putFloat(int field, float value) {
    putFloat(field, 0, value);
  }

  protected final void putFloat(int field, int index, float value) {
    buffer.putFloat(at(field, index, Float.BYTES), value);
  }

  protected final double getDouble(int field) {
    return getDouble(field, 0);
  }

  protected final double getDouble(int field, int index) {
    return buffer.getDouble(at(field, index, Double.BYTES));
  }

  protected final void putDouble(int field, double value) {
    putDouble(field, 0, value);
  }

  protected final void putDouble(int field, int index, double value) {
    buffer.putDouble(at(field, index, Double.BYTES), value);
  }

  final void pointAt(ByteBuffer buffer, int start) {
    this.buffer = buffer;
    this.start = start;
  }

  private int at(int field, int index, int bytes) {
    return start + field + index * bytes;
  }
}
