package mpi;

import java.util.List;
import java.util.stream.Stream;

/** The methods of a {@link Datatype} in mpiJava's spelling, which counts all in array elements. */
abstract sealed class MpiJavaDatatype permits Datatype {
  abstract Shape shape();

  public static Datatype Contiguous(int count, Datatype oldtype) {
    return Datatype.createContiguous(count, oldtype);
  }

  public static Datatype Vector(int count, int blocklength, int stride, Datatype oldtype) {
    return Datatype.createVector(count, blocklength, stride, oldtype);
  }

  public static Datatype Hvector(int count, int blocklength, int stride, Datatype oldtype) {
    Shape old = oldtype.shape();
    return new Datatype(old.vector(count, blocklength, (long) stride * old.element().bytes()));
  }

  public static Datatype Indexed(int[] blocklengths, int[] displacements, Datatype oldtype) {
    return Datatype.createIndexed(blocklengths, displacements, oldtype);
  }

  public static Datatype Hindexed(int[] blocklengths, int[] displacements, Datatype oldtype) {
    Shape old = oldtype.shape();
    return new Datatype(old.indexed(blocklengths, displacements, old.element().bytes()));
  }

  public static Datatype Struct(int[] blocklengths, int[] displacements, Datatype[] types) {
    return new Datatype(Shape.uniformStruct(blocklengths, displacements, shapes(types)));
  }

  public int Extent() {
    return inElements(shape().map().extent());
  }

  public int Size() {
    return inElements(shape().map().size());
  }

  public int Lb() {
    return inElements(shape().map().lower().at());
  }

  public int Ub() {
    return inElements(shape().map().upper().at());
  }

  /** Only checks the handle: a datatype is ready when it is made. */
  public void Commit() {
    var _ = shape();
  }

  static List<Shape> shapes(Datatype[] types) {
    return Stream.of(types).map(Datatype::shape).toList();
  }

  private int inElements(long bytes) {
    return Math.toIntExact(bytes / shape().element().bytes());
  }
}
