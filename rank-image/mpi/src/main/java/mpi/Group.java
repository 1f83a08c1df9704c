package mpi;

import dev.lull.Communicator;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An ordered set of ranks. */
public final class Group extends MpiJavaGroup implements Freeable {
  private dev.lull.@Nullable Group members;

  Group(dev.lull.Group members) {
    this.members = members;
  }

  public int getSize() {
    return members().size();
  }

  /** This rank's number here, or {@code MPI.UNDEFINED}. */
  public int getRank() {
    return rankOfWorld(Session.current().world().rank());
  }

  public static int[] translateRanks(Group group1, int[] ranks1, Group group2) {
    return IntStream.of(ranks1)
        .map(
            rank ->
                rank == MPI.PROC_NULL
                    ? rank
                    : group2.rankOfWorld(group1.members().worldRank(group1.checked(rank))))
        .toArray();
  }

  public static int compare(Group group1, Group group2) {
    if (group1.members().equals(group2.members())) {
      return MPI.IDENT;
    }
    boolean same =
        group1.getSize() == group2.getSize() && difference(group1, group2).getSize() == 0;
    return same ? MPI.SIMILAR : MPI.UNEQUAL;
  }

  public static Group union(Group group1, Group group2) {
    return new Group(group1.members().union(group2.members()));
  }

  public static Group intersection(Group group1, Group group2) {
    return new Group(group1.members().intersection(group2.members()));
  }

  public static Group difference(Group group1, Group group2) {
    return new Group(group1.members().difference(group2.members()));
  }

  public Group incl(int[] ranks) {
    int[] chosen = IntStream.of(ranks).map(this::checked).toArray();
    return MPI.ERRORS_RETURN.call(() -> new Group(members().include(chosen)));
  }

  public Group excl(int[] ranks) {
    return difference(this, incl(ranks));
  }

  /** Each range is a first rank, a last rank and a stride. */
  public Group rangeIncl(int[][] ranges) {
    return incl(Stream.of(ranges).flatMapToInt(this::expand).toArray());
  }

  public Group rangeExcl(int[][] ranges) {
    return difference(this, rangeIncl(ranges));
  }

  @Override
  public void free() {
    if (!equals(MPI.GROUP_EMPTY)) {
      members = null;
    }
  }

  public boolean isNull() {
    return members == null;
  }

  dev.lull.Group members() {
    if (members == null) {
      throw new MPIException(MPI.ERR_GROUP, "the group has been freed");
    }
    return members;
  }

  private int rankOfWorld(int worldRank) {
    int rank = members().rankOfWorld(worldRank);
    return rank == Communicator.NO_RANK ? MPI.UNDEFINED : rank;
  }

  private int checked(int rank) {
    return Transfers.checkRank(MPI.ERR_RANK, "rank", rank, getSize());
  }

  private IntStream expand(int[] range) {
    if (range.length != 3 || range[2] == 0) {
      throw new MPIException(
          MPI.ERR_ARG, Arrays.toString(range) + " is not a first rank, a last and a stride");
    }
    int steps = Math.floorDiv(range[1] - range[0], range[2]);
    return IntStream.rangeClosed(0, steps).map(step -> checked(range[0] + step * range[2]));
  }
}
