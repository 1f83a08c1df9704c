package mpi;

import dev.lull.Communicator;
import dev.lull.Span;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** This rank's edges in a distributed graph. */
public final class DistGraphNeighbors extends Graph {
  /** An edge travels as its source, its destination and its weight. */
  private static final int FIELDS = 3;

  private final int[] sources;
  private final int[] sourceWeights;
  private final int[] destinations;
  private final int[] destinationWeights;
  private final boolean weighted;

  DistGraphNeighbors(
      int[] sources,
      int[] sourceWeights,
      int[] destinations,
      int[] destinationWeights,
      boolean weighted) {
    this.sources = sources.clone();
    this.sourceWeights = sourceWeights.clone();
    this.destinations = destinations.clone();
    this.destinationWeights = destinationWeights.clone();
    this.weighted = weighted;
  }

  /** Finds this rank's edges among those that any rank has named. All ranks call it. */
  static DistGraphNeighbors collect(
      Communicator comm,
      int[] sources,
      int[] degrees,
      int[] destinations,
      int @Nullable [] weights) {
    IntStream.Builder named = IntStream.builder();
    int edge = 0;
    for (int i = 0; i < sources.length; i++) {
      for (int end = edge + degrees[i]; edge < end; edge++) {
        named.add(Transfers.checkRank(MPI.ERR_RANK, "source", sources[i], comm.size()));
        named.add(
            Transfers.checkRank(MPI.ERR_RANK, "destination", destinations[edge], comm.size()));
        named.add(weights == null ? 0 : weights[edge]);
      }
    }
    int[] own = named.build().toArray();
    int[] lengths = new int[comm.size()];
    comm.allgather(Span.of(new int[] {own.length}), Span.of(lengths));
    int[] all = new int[IntStream.of(lengths).sum()];
    comm.allgatherv(Span.of(own), Span.of(all).split(lengths));
    int rank = comm.rank();
    return new DistGraphNeighbors(
        select(all, 0, 1, rank),
        select(all, 2, 1, rank),
        select(all, 1, 0, rank),
        select(all, 2, 0, rank),
        weights != null);
  }

  public int getInDegree() {
    return sources.length;
  }

  public int getOutDegree() {
    return destinations.length;
  }

  public boolean isWeighted() {
    return weighted;
  }

  public int getSource(int i) {
    return sources[i];
  }

  public int getSourceWeight(int i) {
    return sourceWeights[i];
  }

  public int getDestination(int i) {
    return destinations[i];
  }

  public int getDestinationWeight(int i) {
    return destinationWeights[i];
  }

  @Override
  Neighborhood neighborhood(Communicator comm) {
    return Neighborhood.of(comm, sources, destinations);
  }

  /** One field of the edges whose field {@code key} is the rank. */
  private static int[] select(int[] edges, int field, int key, int rank) {
    return IntStream.range(0, edges.length / FIELDS)
        .filter(edge -> edges[FIELDS * edge + key] == rank)
        .map(edge -> edges[FIELDS * edge + field])
        .toArray();
  }
}
