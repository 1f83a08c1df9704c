package mpi;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A C struct in a buffer of bytes. A subclass adds its fields in order, keeps the offsets that it
 * gets, and reads and writes them in a subclass of {@link Data}.
 */
@SuppressWarnings("TypeParameterUnusedInFormals") // as programs are written for it
public abstract class Struct {
  private record Field(int offset, int length, Datatype type) {}

  private final List<Field> fields = new ArrayList<>();
  private int end;
  private @Nullable Datatype type;

  /** For subclasses. */
  public Struct() {}

  protected abstract Data newData();

  /** The datatype. After this, no field can be added. */
  public final synchronized Datatype getType() {
    if (type == null) {
      type =
          Datatype.createStruct(
              fields.stream().mapToInt(Field::length).toArray(),
              fields.stream().mapToInt(Field::offset).toArray(),
              fields.stream().map(Field::type).toArray(Datatype[]::new));
    }
    return type;
  }

  public final int getExtent() {
    return getType().getExtent();
  }

  public final <T extends Data> T getData(ByteBuffer buffer) {
    return getData(buffer, 0);
  }

  public final <T extends Data> T getData(ByteBuffer buffer, int index) {
    return dataAt(buffer, index * getExtent());
  }

  public final <T extends Data> T getData(byte[] array) {
    return getData(array, 0);
  }

  public final <T extends Data> T getData(byte[] array, int index) {
    return getData(Memory.wrap(array), index);
  }

  /** Leaves a gap, so that the next field starts at this byte. */
  public final Struct setOffset(int offset) {
    if (offset < end) {
      throw new MPIException(
          MPI.ERR_ARG, "the offset is " + offset + ", but the fields already reach " + end);
    }
    end = offset;
    return this;
  }

  public final int addByte() {
    return addByte(1);
  }

  public final int addByte(int length) {
    return addData(MPI.BYTE, length);
  }

  public final int addChar() {
    return addChar(1);
  }

  public final int addChar(int length) {
    return addData(MPI.CHAR, length);
  }

  public final int addShort() {
    return addShort(1);
  }

  public final int addShort(int length) {
    return addData(MPI.SHORT, length);
  }

  public final int addInt() {
    return addInt(1);
  }

  public final int addInt(int length) {
    return addData(MPI.INT, length);
  }

  public final int addLong() {
    return addLong(1);
  }

  public final int addLong(int length) {
    return addData(MPI.LONG, length);
  }

  public final int addFloat() {
    return addFloat(1);
  }

  public final int addFloat(int length) {
    return addData(MPI.FLOAT, length);
  }

  public final int addDouble() {
    return addDouble(1);
  }

  public final int addDouble(int length) {
    return addData(MPI.DOUBLE, length);
  }

  public final int addStruct(Struct struct) {
    return addStruct(struct, 1);
  }

  public final int addStruct(Struct struct, int length) {
    return addData(struct.getType(), length);
  }

  public final int addData(Datatype type) {
    return addData(type, 1);
  }

  /** Adds a field of {@code length} items, and gives its offset. */
  public final synchronized int addData(Datatype fieldType, int length) {
    if (type != null) {
      throw new MPIException(MPI.ERR_TYPE, "no field can be added to a struct that is in use");
    }
    int offset = end;
    fields.add(new Field(offset, length, fieldType));
    end += Math.toIntExact(length * fieldType.shape().map().extent());
    return offset;
  }

  @SuppressWarnings("unchecked") // the caller names the class that newData makes
  final <T extends Data> T dataAt(ByteBuffer buffer, int offset) {
    Data data = newData();
    data.pointAt(buffer, offset);
    return (T) data;
  }

  /** One struct in a buffer. */
  @SuppressWarnings("ClassCanBeStatic") // as programs are written for it
  public abstract class Data extends StructFields {
    /** For subclasses. */
    public Data() {}
  }
}
