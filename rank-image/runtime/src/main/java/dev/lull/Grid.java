package dev.lull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The arithmetic of a {@link Cartesian}: its axes, of which the last varies fastest. */
record Grid(List<Axis> axes) {
  private static final Call CALL = Call.blocking("cartesian");

  record Axis(int extent, boolean periodic) {}

  static Grid of(int size, int[] extents, boolean[] periodic) {
    if (extents.length != periodic.length) {
      throw CALL.refuse(
          "there are " + extents.length + " extents, but " + periodic.length + " periodic flags");
    }
    int left = size;
    int free = 0;
    for (int extent : extents) {
      if (extent < 0 || (extent > 0 && left % extent != 0)) {
        throw misfit(size, extents);
      }
      left /= Math.max(extent, 1);
      free += extent == 0 ? 1 : 0;
    }
    Iterator<Integer> chosen =
        factors(left, free, left).orElseThrow(() -> misfit(size, extents)).iterator();
    var axes = new ArrayList<Axis>();
    for (int i = 0; i < extents.length; i++) {
      axes.add(new Axis(extents[i] == 0 ? chosen.next() : extents[i], periodic[i]));
    }
    return new Grid(List.copyOf(axes));
  }

  int[] extents() {
    return axes.stream().mapToInt(Axis::extent).toArray();
  }

  int[] coordinates(int rank) {
    int[] coordinates = new int[axes.size()];
    int rest = rank;
    for (int i = axes.size() - 1; i >= 0; i--) {
      coordinates[i] = rest % axes.get(i).extent;
      rest /= axes.get(i).extent;
    }
    return coordinates;
  }

  int rankAt(int[] coordinates) {
    requireOnePerAxis(coordinates.length);
    int rank = 0;
    for (int i = 0; i < coordinates.length; i++) {
      Axis axis = axes.get(i);
      int wrapped = Math.floorMod(coordinates[i], axis.extent);
      if (wrapped != coordinates[i] && !axis.periodic) {
        return Communicator.NO_RANK;
      }
      rank = rank * axis.extent + wrapped;
    }
    return rank;
  }

  void requireOnePerAxis(int values) {
    if (values != axes.size()) {
      throw CALL.refuse(values + " values are given for " + axes.size() + " axes");
    }
  }

  /** Falling factors of {@code product}, none above {@code most}, each as small as it can be. */
  private static Optional<List<Integer>> factors(int product, int count, int most) {
    if (count == 0) {
      return product == 1 ? Optional.of(new ArrayList<>()) : Optional.empty();
    }
    for (int first = 1; first <= Math.min(most, product); first++) {
      Optional<List<Integer>> rest =
          product % first == 0 ? factors(product / first, count - 1, first) : Optional.empty();
      if (rest.isPresent()) {
        rest.get().addFirst(first);
        return rest;
      }
    }
    return Optional.empty();
  }

  private static IllegalArgumentException misfit(int size, int[] extents) {
    return CALL.refuse(size + " ranks do not make a grid of " + Arrays.toString(extents));
  }
}
