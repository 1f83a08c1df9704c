package dev.lull;

import dev.lull.rank.Membership;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A group of ranks, and a space of messages among them that no other communicator can see.
 *
 * <ul>
 *   <li>Messages from one rank to another never overtake, where the same receive could match both.
 *   <li>Wildcards never match the traffic of a collective.
 *   <li>All ranks call the collectives, and the methods that make communicators, in the same order.
 *   <li>Any thread may call, virtual ones too. Threads that call collectives at the same time need
 *       a {@link #duplicate} each.
 * </ul>
 *
 * <p>A bad argument throws {@link IllegalArgumentException} before anything is sent. A call that
 * needs a rank that has left throws {@link PeerLostException}, and one whose thread is interrupted
 * {@link CallInterruptedException}. A communicator holds nothing that needs closing.
 */
public sealed class Communicator extends Collectives permits World, Cartesian {
  /**
   * What each rank tells the others in a split: its colour, its key, and a context that it offers.
   */
  private static final int FIELDS = 3;

  Communicator(Membership membership, long context, Group members) {
    super(membership, context, members);
  }

  /** The same ranks, with messages of their own, as a library needs them. */
  public Communicator duplicate() {
    return split(0, rank());
  }

  /** The ranks that give the same colour, in order of their keys, and then of their ranks here. */
  public Communicator split(int colour, int key) {
    Part part = agree(colour, key);
    return new Communicator(membership, part.context(), part.members());
  }

  /** The ranks in this rank's pod, which can talk through shared memory. */
  public Communicator splitByPod() {
    return split(membership.pod(), rank());
  }

  /**
   * A communicator of some of these ranks, and empty on the others. All ranks call it, with the
   * same group or with groups that share no member.
   */
  public Optional<Communicator> create(Group members) {
    Group strangers = members.difference(group());
    if (strangers.size() > 0) {
      throw Call.blocking("create").refuse(strangers + " are not in this communicator");
    }
    int key = members.rankOfWorld(membership.rank());
    Communicator created = split(key == NO_RANK ? NO_RANK : members.worldRank(0), key);
    if (key != NO_RANK && !created.group().equals(members)) {
      throw new LullException(
          "ranks disagree in create: this rank gave "
              + members
              + ", but "
              + created.group()
              + " came");
    }
    return key == NO_RANK ? Optional.empty() : Optional.of(created);
  }

  /**
   * The same ranks as a grid, in row-major order.
   *
   * @param extents the number of ranks along each axis, whose product is the size; each 0 is
   *     chosen, to make the grid as square as it can be
   * @param periodic for each axis, whether its ends meet
   */
  public Cartesian cartesian(int[] extents, boolean[] periodic) {
    Grid grid = Grid.of(size(), extents, periodic);
    Part part = agree(0, rank());
    return new Cartesian(membership, part.context(), part.members(), grid);
  }

  /** This rank's part of a split. */
  record Part(long context, Group members) {}

  /** Each rank offers a context that no other can, and a part takes its first member's. */
  final Part agree(int colour, int key) {
    long[] all = new long[FIELDS * size()];
    allgather(Span.of(new long[] {colour, key, membership.newContext()}), Span.of(all));
    int[] ranks =
        IntStream.range(0, size())
            .filter(rank -> all[FIELDS * rank] == colour)
            .boxed()
            .sorted(Comparator.comparingLong(rank -> all[FIELDS * rank + 1]))
            .mapToInt(Integer::intValue)
            .toArray();
    return new Part(all[FIELDS * ranks[0] + 2], group().include(ranks));
  }
}
