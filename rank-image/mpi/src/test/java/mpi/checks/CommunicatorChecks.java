package mpi.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import mpi.Comm;
import mpi.Group;
import mpi.Info;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

final class CommunicatorChecks extends Checks {
  public void aDuplicateHasItsOwnMessages() {
    Intracomm copy = world.clone();
    Request send = world.iSend(ints(1), 1, MPI.INT, next, 0);
    world.probe(previous, 0);
    assertThat(copy.iProbe(MPI.ANY_SOURCE, MPI.ANY_TAG)).isNull();
    world.recv(new int[1], 1, MPI.INT, previous, 0);
    send.waitFor();
    assertThat(
            ints(
                Comm.compare(world, world),
                Comm.Compare(world, copy),
                Comm.compare(world, MPI.COMM_SELF)))
        .containsExactly(MPI.IDENT, MPI.CONGRUENT, MPI.UNEQUAL);
    copy.Free();
    assertFails(MPI.ERR_COMM, "freed", copy::getRank);
  }

  public void splitOrdersByKeyAndLeavesOutTheUndefined() {
    Intracomm reversed = world.split(0, -rank);
    assertThat(reversed.getRank()).isEqualTo(3 - rank);
    assertThat(Comm.compare(world, reversed)).isEqualTo(MPI.SIMILAR);
    int colour = rank == 0 ? MPI.UNDEFINED : 1;
    assertThat(world.split(colour, 0).isNull()).isEqualTo(rank == 0);
    Intracomm rest = world.Split(colour, 0);
    assertThat(rest == null ? 0 : rest.Size()).isEqualTo(rank == 0 ? 0 : 3);
    Intracomm pod = world.splitType(Comm.TYPE_SHARED, -rank, MPI.INFO_NULL);
    assertThat(ints(pod.getSize(), pod.getRank())).containsExactly(2, 1 - rank % 2);
  }

  public void groupsAreOrderedSets() {
    Group all = world.getGroup();
    Group odd = all.rangeIncl(new int[][] {{3, 0, -2}});
    Group low = world.Group().Excl(ints(2, 3));
    assertThat(members(odd)).containsExactly(3, 1);
    assertThat(members(Group.Union(odd, low))).containsExactly(3, 1, 0);
    assertThat(members(Group.Intersection(odd, low))).containsExactly(1);
    assertThat(members(Group.Difference(all, odd))).containsExactly(0, 2);
    assertThat(members(all.Range_excl(new int[][] {{0, 1, 1}, {3, 3, 1}}))).containsExactly(2);
    assertThat(odd.Rank()).isEqualTo(ints(MPI.UNDEFINED, 1, MPI.UNDEFINED, 0)[rank]);
    assertThat(Group.Compare(all.Incl(ints()), MPI.GROUP_EMPTY)).isEqualTo(MPI.IDENT);
    assertFails(MPI.ERR_RANK, "the rank is 4", () -> all.incl(ints(4)));

    assertThat(world.create(odd).isNull()).isEqualTo(rank % 2 == 0);
    Intracomm created = world.Create(odd);
    assertThat(created == null ? MPI.UNDEFINED : created.Rank()).isEqualTo(odd.getRank());
  }

  public void attributesAndHintsFollowADuplicate() {
    int key = Comm.createKeyval();
    world.setAttr(key, "kept");
    var info = new Info();
    info.set("b", "1");
    info.set("a", "2");
    Comm copy = world.dupWithInfo(info);
    info.delete("b");
    world.deleteAttr(key);
    assertThat(world.getAttr(key)).isNull();
    assertThat(copy.Attr_get(key)).isEqualTo("kept");
    assertThat(List.of(copy.getInfo().getKey(0), copy.getInfo().get("a"), info.size()))
        .isEqualTo(List.of("b", "2", 1));
    assertThat(world.getAttr(MPI.TAG_UB)).isEqualTo(Integer.MAX_VALUE);
    Comm.freeKeyval(key);
    assertFails(MPI.ERR_KEYVAL, "freed", () -> copy.getAttr(key));
    assertFails(MPI.ERR_INFO_NOKEY, "'b'", () -> info.delete("b"));
  }

  public void theEnvironmentDescribesItself() {
    assertThat(MPI.COMM_WORLD.getName()).isEqualTo("MPI_COMM_WORLD");
    assertThat(MPI.isThreadMain()).isTrue();
    assertThat(CompletableFuture.supplyAsync(MPI::isThreadMain).join()).isFalse();
    assertThat(MPI.Get_processor_name()).matches("\\S+");
    assertThat(MPI.Wtime()).isBetween(0.0, 600.0);
  }

  private int[] members(Group group) {
    return Group.Translate_ranks(group, range(0, group.Size()), world.getGroup());
  }
}
