package mpi;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import mpi.TypeMap.Bound;
import mpi.TypeMap.Origin;
import mpi.TypeMap.Run;

/** Lays blocks of items one after another into a {@link TypeMap}, joining runs that touch. */
final class TypeMapBuilder {
  private final List<Run> runs = new ArrayList<>();
  private Bound lower = Bound.NONE;
  private Bound upper = Bound.NONE;

  /** Adds {@code count} consecutive items, the first at {@code address}. */
  TypeMapBuilder add(long address, int count, TypeMap item) {
    if (Items.checkCount(count) == 0) {
      return this;
    }
    long last = address + (count - 1) * item.extent();
    lower = outer(lower, item.lower(), Math.min(address, last), Math::min);
    upper = outer(upper, item.upper(), Math.max(address, last), Math::max);
    if (item.runs().size() == 1 && item.isContiguous(count)) {
      Run only = item.runs().getFirst();
      append(address + only.offset(), count * only.bytes(), only.element());
      return this;
    }
    for (int i = 0; i < count; i++) {
      for (Run run : item.runs()) {
        append(address + i * item.extent() + run.offset(), run.bytes(), run.element());
      }
    }
    return this;
  }

  TypeMap build() {
    long first = runs.stream().mapToLong(Run::offset).min().orElse(0);
    long end = runs.stream().mapToLong(run -> run.offset() + run.bytes()).max().orElse(0);
    long size = runs.stream().mapToLong(Run::bytes).sum();
    return new TypeMap(List.copyOf(runs), size, lower, upper, first, end);
  }

  private void append(long offset, long bytes, Element element) {
    Run last = runs.isEmpty() ? null : runs.getLast();
    if (last != null && last.element() == element && last.offset() + last.bytes() == offset) {
      runs.set(runs.size() - 1, new Run(last.offset(), last.bytes() + bytes, element));
    } else {
      runs.add(new Run(offset, bytes, element));
    }
  }

  private static Bound outer(Bound known, Bound added, long address, LongBinaryOperator choose) {
    int precedence = added.origin().compareTo(known.origin());
    if (precedence < 0 || added.origin() == Origin.NOTHING) {
      return known;
    }
    long at = address + added.at();
    return new Bound(precedence > 0 ? at : choose.applyAsLong(known.at(), at), added.origin());
  }
}
