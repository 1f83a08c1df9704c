package dev.lull;

import dev.lull.collective.Allreduce;
import dev.lull.collective.Collective;
import dev.lull.collective.Combiner;
import dev.lull.collective.Distribution;
import dev.lull.collective.Elements;
import dev.lull.collective.Folds;
import dev.lull.collective.Reduction;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the arguments of one collective call on the caller's thread, before any message, and makes
 * the {@link Collective} that its blocking and its non-blocking form both run.
 */
record CollectiveArguments(Call call, int rank, int size) {

  Collective barrier() {
    return Collective.of("barrier", 0, Distribution::barrier);
  }

  Collective broadcast(Span data, int root) {
    Elements elements = isRoot(root) ? data.toRead(call) : data.toWrite(call);
    return Collective.of("broadcast", root, round -> Distribution.broadcast(round, elements, root));
  }

  Collective gather(Span own, Span all, int root) {
    Elements part = own.toRead(call);
    return gather(
        part, isRoot(root) ? equalParts(all.toWrite(call), part) : _ -> Elements.NONE, root);
  }

  Collective gatherv(Span own, List<Span> parts, int root) {
    Elements part = own.toRead(call);
    return gather(part, isRoot(root) ? withOwn(toWrite(parts), part) : _ -> Elements.NONE, root);
  }

  private Collective gather(Elements own, IntFunction<Elements> parts, int root) {
    return Collective.of("gather", root, round -> Distribution.gather(round, own, parts, root));
  }

  Collective scatter(Span all, Span own, int root) {
    Elements part = own.toWrite(call);
    return scatter(
        isRoot(root) ? equalParts(all.toRead(call), part) : _ -> Elements.NONE, part, root);
  }

  Collective scatterv(List<Span> parts, Span own, int root) {
    Elements part = own.toWrite(call);
    return scatter(isRoot(root) ? withOwn(toRead(parts), part) : _ -> Elements.NONE, part, root);
  }

  private Collective scatter(IntFunction<Elements> parts, Elements own, int root) {
    return Collective.of("scatter", root, round -> Distribution.scatter(round, parts, own, root));
  }

  Collective allgather(Span own, Span all) {
    Elements part = own.toRead(call);
    Elements whole = all.toWrite(call);
    requireLength(whole, part.bytes() * size, "a part from each rank");
    Elements bytes = whole.asBytes();
    return Collective.of(
        "allgather", part.bytes(), round -> Distribution.allgather(round, part, bytes));
  }

  Collective allgatherv(Span own, List<Span> parts) {
    Elements part = own.toRead(call);
    IntFunction<Elements> all = withOwn(toWrite(parts), part);
    return Collective.of("allgatherv", 0, round -> Distribution.allgather(round, part, all));
  }

  Collective alltoall(Span data, Span into) {
    Elements outgoing = data.toRead(call);
    Elements incoming = into.toWrite(call);
    if (outgoing.count() % size != 0) {
      throw call.refuse(data + " does not divide among " + size + " ranks");
    }
    if (outgoing.overlaps(incoming)) {
      throw call.refuse("the two spans overlap");
    }
    IntFunction<Elements> parts = Distribution.equalParts(outgoing, size);
    return alltoall(parts, equalParts(incoming, parts.apply(rank)));
  }

  Collective alltoallv(List<Span> data, List<Span> into) {
    IntFunction<Elements> outgoing = toRead(data);
    IntFunction<Elements> incoming = withOwn(toWrite(into), outgoing.apply(rank));
    for (int peer = 0; peer < size; peer++) {
      if (peer != rank && outgoing.apply(peer).overlaps(incoming.apply(peer))) {
        throw call.refuse("the two spans for rank " + peer + " overlap");
      }
    }
    return alltoall(outgoing, incoming);
  }

  private Collective alltoall(IntFunction<Elements> outgoing, IntFunction<Elements> incoming) {
    return Collective.of("alltoall", 0, round -> Distribution.alltoall(round, outgoing, incoming));
  }

  Collective reduce(Span data, Span result, Op op, int root) {
    Reduction.Algorithm toRoot = (round, piece) -> Folds.reduce(round, piece, root);
    return reduction("reduce", root, toRoot, data, isRoot(root) ? result : null, op);
  }

  Collective allreduce(Span data, Span result, Op op) {
    return reduction("allreduce", 0, Allreduce::run, data, result, op);
  }

  Collective scan(Span data, Span result, Op op) {
    return reduction("scan", 0, Folds::scan, data, result, op);
  }

  Collective exscan(Span data, Span result, Op op) {
    return reduction("exscan", 0, Folds::exscan, data, rank == 0 ? null : result, op);
  }

  Collective reduceScatter(Span data, Span result, Op op) {
    long each = result.count();
    if (data.count() != each * size) {
      throw call.refuse(data + " is not " + size + " parts like " + result);
    }
    return reduceScatterv(
        IntStream.range(0, size).mapToObj(part -> data.slice(part * each, each)).toList(),
        result,
        op);
  }

  Collective reduceScatterv(List<Span> parts, Span result, Op op) {
    requireOneForEachRank(parts);
    var reductions = new Collective[size];
    long detail = 0;
    for (int root = 0; root < size; root++) {
      if (root > rank && parts.get(root).toRead(call).overlaps(result.toWrite(call))) {
        throw call.refuse("the result overlaps the part for rank " + root);
      }
      reductions[root] = reduce(parts.get(root), result, op, root);
      detail = 31 * detail + reductions[root].signature();
    }
    return Collective.of(
        "reduceScatter",
        detail,
        round -> List.of(reductions).forEach(each -> each.algorithm().accept(round)));
  }

  private Collective reduction(
      String kind,
      int root,
      Reduction.Algorithm algorithm,
      Span data,
      @Nullable Span result,
      Op op) {
    Combiner combiner = op.combiner;
    if (!combiner.accepts(data.type()) || data.count() % combiner.width() != 0) {
      throw call.refuse(op + " does not work on " + data);
    }
    Elements operand = data.toRead(call);
    Elements outcome = result == null ? null : result.toWrite(call);
    if (outcome != null
        && (outcome.type() != operand.type() || outcome.count() != operand.count())) {
      throw call.refuse("the data is " + data + ", but the result is " + result);
    }
    if (outcome != null && outcome.overlaps(operand) && !outcome.coincides(operand)) {
      throw call.refuse("the data and the result overlap, but are not the same");
    }
    long detail =
        ((data.count() * 31 + root) * 31 + data.type().name().hashCode()) * 31
            + combiner.name().hashCode();
    return Collective.of(
        kind, detail, round -> Reduction.run(round, algorithm, combiner, operand, outcome));
  }

  private boolean isRoot(int root) {
    return call.rank("root", root, size) == rank;
  }

  private IntFunction<Elements> equalParts(Elements all, Elements each) {
    requireLength(all, each.bytes() * size, "a part for each rank");
    return Distribution.equalParts(all.asBytes(), size);
  }

  private IntFunction<Elements> withOwn(IntFunction<Elements> parts, Elements own) {
    requireLength(parts.apply(rank), own.bytes(), "this rank's own part");
    return parts;
  }

  private IntFunction<Elements> toRead(List<Span> parts) {
    return requireOneForEachRank(parts).stream().map(part -> part.toRead(call)).toList()::get;
  }

  private IntFunction<Elements> toWrite(List<Span> parts) {
    return requireOneForEachRank(parts).stream().map(part -> part.toWrite(call)).toList()::get;
  }

  private List<Span> requireOneForEachRank(List<Span> parts) {
    if (parts.size() != size) {
      throw call.refuse("there are " + parts.size() + " parts for " + size + " ranks");
    }
    return parts;
  }

  private void requireLength(Elements elements, long bytes, String purpose) {
    if (elements.bytes() != bytes) {
      throw call.refuse(
          "a span of "
              + elements.bytes()
              + " bytes is given where "
              + bytes
              + " are needed, for "
              + purpose);
    }
  }
}
