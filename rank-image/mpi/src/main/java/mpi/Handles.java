package mpi;

import org.jspecify.annotations.Nullable;

/** The predefined objects of {@link MPI}. Each may use only those above it. */
abstract sealed class Handles extends Constants permits Buffers {
  public static final Errhandler ERRORS_ARE_FATAL = new Errhandler(true);
  public static final Errhandler ERRORS_ABORT = new Errhandler(true);
  public static final Errhandler ERRORS_RETURN = new Errhandler(false);

  public static final Datatype BYTE = basic(Element.BYTE);
  public static final Datatype CHAR = basic(Element.CHAR);
  public static final Datatype SHORT = basic(Element.SHORT);
  public static final Datatype BOOLEAN = basic(Element.BOOLEAN);
  public static final Datatype INT = basic(Element.INT);
  public static final Datatype LONG = basic(Element.LONG);
  public static final Datatype FLOAT = basic(Element.FLOAT);
  public static final Datatype DOUBLE = basic(Element.DOUBLE);
  public static final Datatype OBJECT = basic(Element.OBJECT);
  public static final Datatype PACKED = new Datatype("MPI_PACKED", BYTE.shape());
  public static final Datatype FLOAT_COMPLEX = complex(Element.FLOAT);
  public static final Datatype DOUBLE_COMPLEX = complex(Element.DOUBLE);
  public static final Datatype LB =
      new Datatype("MPI_LB", Shape.marker(TypeMap.EMPTY.withLower(0)));
  public static final Datatype UB =
      new Datatype("MPI_UB", Shape.marker(TypeMap.EMPTY.withUpper(0)));
  public static final Datatype DATATYPE_NULL = new Datatype("MPI_DATATYPE_NULL", null);
  public static final Datatype NULL = DATATYPE_NULL;

  public static final Int2 int2 = new Int2();
  public static final ShortInt shortInt = new ShortInt();
  public static final LongInt longInt = new LongInt();
  public static final FloatInt floatInt = new FloatInt();
  public static final DoubleInt doubleInt = new DoubleInt();

  public static final Datatype SHORT_INT =
      new Datatype("MPI_SHORT_INT", shortInt.getType().shape());
  public static final Datatype LONG_INT = new Datatype("MPI_LONG_INT", longInt.getType().shape());
  public static final Datatype FLOAT_INT =
      new Datatype("MPI_FLOAT_INT", floatInt.getType().shape());
  public static final Datatype DOUBLE_INT =
      new Datatype("MPI_DOUBLE_INT", doubleInt.getType().shape());

  public static final Datatype SHORT2 = pair(Element.SHORT);
  public static final Datatype INT2 = pair(Element.INT);
  public static final Datatype LONG2 = pair(Element.LONG);
  public static final Datatype FLOAT2 = pair(Element.FLOAT);
  public static final Datatype DOUBLE2 = pair(Element.DOUBLE);

  public static final Op MAX = new Op(Arithmetic.MAX);
  public static final Op MIN = new Op(Arithmetic.MIN);
  public static final Op SUM = new Op(Arithmetic.SUM);
  public static final Op PROD = new Op(Arithmetic.PROD);
  public static final Op LAND = new Op(Arithmetic.LAND);
  public static final Op LOR = new Op(Arithmetic.LOR);
  public static final Op LXOR = new Op(Arithmetic.LXOR);
  public static final Op BAND = new Op(Arithmetic.BAND);
  public static final Op BOR = new Op(Arithmetic.BOR);
  public static final Op BXOR = new Op(Arithmetic.BXOR);
  public static final Op MINLOC = new Op(Location.MINLOC);
  public static final Op MAXLOC = new Op(Location.MAXLOC);

  public static final Info INFO_NULL = Info.none();
  public static final Request REQUEST_NULL = new Request(ERRORS_RETURN, null);
  public static final Status EMPTY_STATUS = Status.empty();
  public static final Group GROUP_EMPTY = new Group(dev.lull.Group.ofWorldRanks());
  public static final Intracomm COMM_WORLD = Intracomm.predefined("MPI_COMM_WORLD");
  public static final Intracomm COMM_SELF = Intracomm.predefined("MPI_COMM_SELF");

  /** Null, which is what mpiJava's spelling gives a rank that is left out of a communicator. */
  public static final @Nullable Comm COMM_NULL = null;

  private static Datatype basic(Element element) {
    return new Datatype("MPI_" + element, Shape.of(element));
  }

  private static Datatype complex(Element element) {
    return new Datatype(
        "MPI_" + element + "_COMPLEX", new Shape(twice(element), element, element.bytes(), true));
  }

  /**
   * Two elements of an array to mpiJava's spelling, and a struct, counted in bytes, to Open MPI's.
   */
  private static Datatype pair(Element element) {
    return new Datatype("MPI_2" + element, new Shape(twice(element), element, 1, false));
  }

  private static TypeMap twice(Element element) {
    return Shape.of(element).contiguous(2).map();
  }
}
