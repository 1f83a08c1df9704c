package mpi;

import org.jspecify.annotations.Nullable;

/**
 * The layout of one item of a message. In Open MPI's spelling, sizes and bounds count elements of
 * the base type (bytes, for a struct), while the {@code H} forms, structs and resizing take bytes.
 */
public final class Datatype extends MpiJavaDatatype implements Freeable, Cloneable {
  private final Attributes attributes = new Attributes();
  private final boolean predefined;
  private @Nullable Shape shape;
  private String name;

  Datatype(Shape shape) {
    this("", shape);
  }

  Datatype(String name, @Nullable Shape shape) {
    this.name = name;
    this.shape = shape;
    predefined = !name.isEmpty();
  }

  public static Datatype createContiguous(int count, Datatype oldType) {
    return new Datatype(oldType.shape().contiguous(count));
  }

  public static Datatype createVector(int count, int blockLength, int stride, Datatype oldType) {
    Shape old = oldType.shape();
    return new Datatype(old.vector(count, blockLength, stride * old.map().extent()));
  }

  public static Datatype createHVector(int count, int blockLength, int stride, Datatype oldType) {
    return new Datatype(oldType.shape().vector(count, blockLength, stride));
  }

  public static Datatype createIndexed(int[] blockLengths, int[] displacements, Datatype oldType) {
    Shape old = oldType.shape();
    return new Datatype(old.indexed(blockLengths, displacements, old.map().extent()));
  }

  public static Datatype createHIndexed(int[] blockLengths, int[] displacements, Datatype oldType) {
    return new Datatype(oldType.shape().indexed(blockLengths, displacements, 1));
  }

  public static Datatype createStruct(int[] blockLengths, int[] displacements, Datatype[] types) {
    return new Datatype(Shape.struct(blockLengths, displacements, shapes(types)));
  }

  public static Datatype createResized(Datatype oldType, int lb, int extent) {
    Shape old = oldType.shape();
    return new Datatype(old.with(old.map().withLower(lb).withUpper((long) lb + extent)));
  }

  public int getLb() {
    return inUnits(shape().map().lower().at());
  }

  public int getExtent() {
    return inUnits(shape().map().extent());
  }

  public int getTrueLb() {
    return inUnits(shape().map().first());
  }

  public int getTrueExtent() {
    return inUnits(shape().map().end() - shape().map().first());
  }

  public int getSize() {
    return inUnits(shape().map().size());
  }

  /** Only checks the handle: a datatype is ready when it is made. */
  public void commit() {
    Commit();
  }

  @Override
  public void free() {
    if (predefined) {
      throw new MPIException(MPI.ERR_TYPE, name + " is predefined, and cannot be freed");
    }
    shape = null;
  }

  public boolean isNull() {
    return shape == null;
  }

  public Datatype dup() {
    var copy = new Datatype(shape());
    attributes.copyTo(copy.attributes);
    return copy;
  }

  @Override
  public Datatype clone() {
    return dup();
  }

  public void setName(String name) {
    this.name = name;
  }

  public String getName() {
    return name;
  }

  public static int createKeyval() {
    return Attributes.createKey();
  }

  public static void freeKeyval(int keyval) {
    Attributes.freeKey(keyval);
  }

  public void setAttr(int keyval, Object value) {
    attributes.set(keyval, value);
  }

  public @Nullable Object getAttr(int keyval) {
    return attributes.get(keyval);
  }

  public void deleteAttr(int keyval) {
    attributes.delete(keyval);
  }

  @Override
  public String toString() {
    return name.isEmpty() ? "a derived datatype" : name;
  }

  @Override
  Shape shape() {
    if (shape == null) {
      throw new MPIException(MPI.ERR_TYPE, "the datatype is null, or has been freed");
    }
    return shape;
  }

  /** A handle that stays valid when the program frees this one, as MPI lets it during a request. */
  Datatype held() {
    return predefined ? this : new Datatype(shape());
  }

  private int inUnits(long bytes) {
    return Math.toIntExact(bytes / shape().unitBytes());
  }
}
