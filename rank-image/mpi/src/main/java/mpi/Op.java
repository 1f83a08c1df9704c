package mpi;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** How a reduction combines items. Operands always come in the order of their ranks. */
public final class Op implements Freeable {
  private final boolean commute;
  private @Nullable Combination combination;

  public Op(UserFunction function, boolean commute) {
    this.combination = new UserCombination(function);
    this.commute = commute;
  }

  public Op(User_function function, boolean commute) {
    this(
        new UserFunction() {
          @Override
          public void call(Object inVec, Object inOutVec, int count, Datatype datatype) {
            function.Call(inVec, 0, inOutVec, 0, count, datatype);
          }
        },
        commute);
  }

  Op(Combination predefined) {
    combination = predefined;
    commute = true;
  }

  public boolean isCommutative() {
    return commute;
  }

  @Override
  public void free() {
    if (!(combination() instanceof UserCombination)) {
      throw new MPIException(
          MPI.ERR_OP, "MPI." + combination + " is predefined, and cannot be freed");
    }
    combination = null;
  }

  public boolean isNull() {
    return combination == null;
  }

  Combination combination() {
    if (combination == null) {
      throw new MPIException(MPI.ERR_OP, "the operation has been freed");
    }
    return combination;
  }

  /** Combines {@code in} into {@code inOut}, on this rank alone. */
  void apply(Items in, Items inOut) {
    combination().check(in.type());
    MemorySegment result = inOut.copy().segment();
    if (result.byteSize() > 0) {
      combination().combine(in.read().segment(), result, in.type());
      inOut.unpack(result);
    }
  }
}
