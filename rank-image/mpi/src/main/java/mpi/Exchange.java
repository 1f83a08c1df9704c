package mpi;

import dev.lull.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A collective of the runtime, between the items that this rank gives and those that it gets.
 *
 * @param blocking takes a span for each of the outgoing items, and for each of the incoming
 */
record Exchange(
    List<Items> outgoing,
    List<Items> incoming,
    BiConsumer<List<Span>, List<Span>> blocking,
    BiFunction<List<Span>, List<Span>, dev.lull.Request> nonBlocking)
    implements Collective {

  @Override
  public void run() {
    if (anyObjects(outgoing) || anyObjects(incoming)) {
      runOnObjects();
      return;
    }
    List<Landing> landings = map(incoming, Items::landing);
    blocking.accept(map(outgoing, Items::read), map(landings, Landing::span));
    landings.forEach(Landing::finish);
  }

  @Override
  public Pending start() {
    List<Landing> landings = map(incoming, Items::landing);
    return Pending.of(
        nonBlocking.apply(map(outgoing, Items::read), map(landings, Landing::span)),
        _ -> {
          landings.forEach(Landing::finish);
          return Status.empty();
        });
  }

  /** The only span of a list, or an empty one on a rank that has none. */
  static Span only(List<Span> spans) {
    return spans.isEmpty() ? Span.EMPTY : spans.getFirst();
  }

  /** Runs twice: for the lengths of the serialized objects, and then for their bytes. */
  private void runOnObjects() {
    List<byte[]> given = map(outgoing, Serialization::write);
    List<int[]> lengths = map(incoming, _ -> new int[1]);
    blocking.accept(map(given, bytes -> Span.of(new int[] {bytes.length})), map(lengths, Span::of));
    List<byte[]> got = map(lengths, length -> new byte[Serialization.checkSize(length[0])]);
    blocking.accept(map(given, Span::of), map(got, Span::of));
    for (int i = 0; i < got.size(); i++) {
      Serialization.read(got.get(i), incoming.get(i));
    }
  }

  private static boolean anyObjects(List<Items> items) {
    return !items.isEmpty() && items.getFirst().areObjects();
  }

  /** As a stream would, at a fraction of its cost for one element. */
  private static <T, R> List<R> map(List<T> values, Function<T, R> function) {
    var results = new ArrayList<R>(values.size());
    for (T value : values) {
      results.add(function.apply(value));
    }
    return results;
  }
}
