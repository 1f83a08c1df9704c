package mpi;

import dev.lull.Communicator;

/** What a rank knows of a graph topology: all of it, or its own edges. */
abstract sealed class Graph permits GraphParms, DistGraphNeighbors {
  abstract Neighborhood neighborhood(Communicator comm);
}
