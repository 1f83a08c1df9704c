package mpi;

import java.util.List;

/**
 * Where the elements of one item of a datatype lie, in bytes from the item's address.
 *
 * @param runs the stretches without a gap, in the order in which they are sent
 * @param size the bytes of all runs
 * @param lower the bound from which the extent counts
 * @param upper the bound to which it counts
 * @param first the first byte that holds data
 * @param end the byte after the last that does
 */
record TypeMap(List<Run> runs, long size, Bound lower, Bound upper, long first, long end) {
  static final TypeMap EMPTY = new TypeMap(List.of(), 0, Bound.NONE, Bound.NONE, 0, 0);

  record Run(long offset, long bytes, Element element) {}

  /** In rising order of precedence: a bound that was set outranks those that the data implies. */
  enum Origin {
    NOTHING,
    DATA,
    SET
  }

  record Bound(long at, Origin origin) {
    static final Bound NONE = new Bound(0, Origin.NOTHING);
  }

  /** One stretch of a walk: its address among the items, and in the packed data. */
  interface Step {
    void copy(long address, long packedAddress, long bytes);
  }

  static TypeMap of(Element element) {
    int bytes = element.bytes();
    return new TypeMap(
        List.of(new Run(0, bytes, element)),
        bytes,
        new Bound(0, Origin.DATA),
        new Bound(bytes, Origin.DATA),
        0,
        bytes);
  }

  TypeMap withLower(long at) {
    return new TypeMap(runs, size, new Bound(at, Origin.SET), upper, first, end);
  }

  TypeMap withUpper(long at) {
    return new TypeMap(runs, size, lower, new Bound(at, Origin.SET), first, end);
  }

  /** With the padding that a C compiler would put at the end of such a struct. */
  TypeMap aligned() {
    int alignment = runs.stream().mapToInt(run -> run.element.bytes()).max().orElse(1);
    long padding = upper.origin == Origin.SET ? 0 : Math.floorMod(-extent(), alignment);
    return new TypeMap(runs, size, lower, new Bound(upper.at + padding, upper.origin), first, end);
  }

  long extent() {
    return upper.at - lower.at;
  }

  /** Whether so many items are one stretch of memory, in the order in which they are sent. */
  boolean isContiguous(int count) {
    for (int i = 1; i < runs.size(); i++) {
      if (runs.get(i - 1).offset + runs.get(i - 1).bytes != runs.get(i).offset) {
        return false;
      }
    }
    return count <= 1 || extent() == size;
  }

  /** Visits the stretches that the first {@code bytes} of packed items fill. */
  void walk(long bytes, Step step) {
    if (bytes > 0 && isContiguous(2)) {
      step.copy(first, 0, bytes);
      return;
    }
    long done = 0;
    for (long item = 0; done < bytes; item += extent()) {
      for (int i = 0; i < runs.size() && done < bytes; i++) {
        long length = Math.min(runs.get(i).bytes, bytes - done);
        step.copy(item + runs.get(i).offset, done, length);
        done += length;
      }
    }
  }

  /** The number of elements in so many bytes of packed items. */
  long elementsIn(long bytes) {
    long elements = 0;
    long rest = size == 0 ? 0 : bytes % size;
    for (Run run : runs) {
      long partial = Math.min(rest, run.bytes);
      elements += (bytes / size * run.bytes + partial) / run.element.bytes();
      rest -= partial;
    }
    return elements;
  }

  /** The bytes that so many elements of packed items take. */
  long bytesOf(long elements) {
    long each = Math.max(1, elementsIn(size));
    long bytes = elements / each * size;
    long rest = elements % each;
    for (Run run : runs) {
      long partial = Math.min(rest, run.bytes / run.element.bytes());
      bytes += partial * run.element.bytes();
      rest -= partial;
    }
    return bytes;
  }
}
