package mpi;

/** The methods of a {@link Group} in mpiJava's spelling. */
abstract sealed class MpiJavaGroup permits Group {
  public int Size() {
    return self().getSize();
  }

  public int Rank() {
    return self().getRank();
  }

  public static int[] Translate_ranks(Group group1, int[] ranks1, Group group2) {
    return Group.translateRanks(group1, ranks1, group2);
  }

  public static int Compare(Group group1, Group group2) {
    return Group.compare(group1, group2);
  }

  public static Group Union(Group group1, Group group2) {
    return Group.union(group1, group2);
  }

  public static Group Intersection(Group group1, Group group2) {
    return Group.intersection(group1, group2);
  }

  public static Group Difference(Group group1, Group group2) {
    return Group.difference(group1, group2);
  }

  public Group Incl(int[] ranks) {
    return self().incl(ranks);
  }

  public Group Excl(int[] ranks) {
    return self().excl(ranks);
  }

  public Group Range_incl(int[][] ranges) {
    return self().rangeIncl(ranges);
  }

  public Group Range_excl(int[][] ranges) {
    return self().rangeExcl(ranges);
  }

  private Group self() {
    return (Group) this;
  }
}
