package mpi;

import java.lang.reflect.Array;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A buffer with a part for each rank. Only the ranks that use it ask for the parts. */
interface Parts {
  List<Items> among(int ranks);

  /** Consecutive parts like the first. */
  static Parts equal(Items first) {
    return ranks -> each(ranks, rank -> first.part((long) rank * first.count(), first.count()));
  }

  /** Parts at displacements that count items. */
  static Parts varying(Items origin, int[] counts, int[] displacements) {
    return ranks -> {
      require(ranks, "counts", counts);
      require(ranks, "displacements", displacements);
      return each(ranks, rank -> origin.part(displacements[rank], counts[rank]));
    };
  }

  static Parts varying(@Nullable Object buffer, int[] counts, int[] displacements, Datatype type) {
    return varying(Items.of(buffer, 0, type), counts, displacements);
  }

  /** Consecutive parts of the given lengths. */
  static Parts consecutive(Items origin, int[] counts) {
    return ranks -> {
      require(ranks, "counts", counts);
      int[] displacements = new int[ranks];
      for (int rank = 1; rank < ranks; rank++) {
        displacements[rank] = displacements[rank - 1] + counts[rank - 1];
      }
      return varying(origin, counts, displacements).among(ranks);
    };
  }

  /** Parts of their own types, at displacements that count bytes. */
  static Parts typed(@Nullable Object buffer, int[] counts, int[] displacements, Datatype[] types) {
    return ranks -> {
      require(ranks, "counts", counts);
      require(ranks, "displacements", displacements);
      require(ranks, "datatypes", types);
      return each(
          ranks,
          rank -> new Items(buffer, 0, displacements[rank], counts[rank], types[rank], false));
    };
  }

  private static List<Items> each(int ranks, IntFunction<Items> part) {
    return IntStream.range(0, ranks).mapToObj(part).toList();
  }

  private static void require(int ranks, String what, @Nullable Object array) {
    int length = array == null ? 0 : Array.getLength(array);
    if (length < ranks) {
      throw new MPIException(
          MPI.ERR_ARG, "there are " + length + " " + what + " for " + ranks + " ranks");
    }
  }
}
