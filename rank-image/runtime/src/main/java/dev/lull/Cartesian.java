package dev.lull;

import dev.lull.rank.Membership;
import java.util.ArrayList;
import java.util.List;

/** A communicator whose ranks form a grid. {@link Communicator#cartesian} makes one. */
public final class Cartesian extends Communicator {
  private final Grid grid;

  /**
   * The two partners of a shift, each {@link Communicator#NO_RANK} beyond an edge.
   *
   * @param source the rank whose data comes here
   * @param destination the rank that this one's goes to
   */
  public record Shift(int source, int destination) {}

  Cartesian(Membership membership, long context, Group members, Grid grid) {
    super(membership, context, members);
    this.grid = grid;
  }

  /** The extents that {@link Communicator#cartesian} would give {@code size} ranks. */
  public static int[] extentsFor(int size, int... extents) {
    return Grid.of(size, extents, new boolean[extents.length]).extents();
  }

  /** The number of ranks along each axis. */
  public int[] extents() {
    return grid.extents();
  }

  /** Whether an axis's ends meet. */
  public boolean isPeriodic(int axis) {
    return grid.axes().get(checked(axis)).periodic();
  }

  /** This rank's place. */
  public int[] coordinates() {
    return coordinatesOf(rank());
  }

  /** A rank's place. */
  public int[] coordinatesOf(int rank) {
    return grid.coordinates(Call.blocking("coordinatesOf").rank("rank", rank, size()));
  }

  /** The rank at a place, wrapping round periodic axes; {@link #NO_RANK} beyond an edge. */
  public int rankAt(int... coordinates) {
    return grid.rankAt(coordinates);
  }

  /** This rank's partners when data moves by {@code distance} along an axis. */
  public Shift shift(int axis, int distance) {
    return new Shift(neighbour(axis, -distance), neighbour(axis, distance));
  }

  /** This rank's row, column or plane: the grid of the axes that are kept. All ranks call it. */
  public Cartesian subgrid(boolean... keep) {
    grid.requireOnePerAxis(keep.length);
    int[] corner = coordinates();
    var axes = new ArrayList<Grid.Axis>();
    for (int axis = 0; axis < keep.length; axis++) {
      if (keep[axis]) {
        corner[axis] = 0;
        axes.add(grid.axes().get(axis));
      }
    }
    Part part = agree(rankAt(corner), rank());
    return new Cartesian(membership, part.context(), part.members(), new Grid(List.copyOf(axes)));
  }

  @Override
  public Cartesian duplicate() {
    Part part = agree(0, rank());
    return new Cartesian(membership, part.context(), part.members(), grid);
  }

  private int neighbour(int axis, int distance) {
    int[] place = coordinates();
    place[checked(axis)] += distance;
    return rankAt(place);
  }

  private int checked(int axis) {
    if (axis < 0 || axis >= grid.axes().size()) {
      throw new IllegalArgumentException(
          "there is no axis " + axis + " among " + grid.axes().size());
    }
    return axis;
  }
}
