package mpi;

import dev.lull.Communicator;
import org.jspecify.annotations.Nullable;

/** A communicator. Every one is an {@link Intracomm}. */
public abstract sealed class Comm extends MpiJavaPointToPoint implements Freeable, Cloneable
    permits MpiJavaCollectives {
  /** For {@link Intracomm#splitType}: the ranks of one pod. */
  public static final int TYPE_SHARED = 0;

  final Attributes attributes = new Attributes();
  private Info info = new Info();
  private String name = "";

  Comm(@Nullable Communicator communicator) {
    super(communicator);
  }

  public abstract Comm dup();

  public abstract Comm dupWithInfo(Info info);

  @Override
  public abstract Comm clone();

  public Group getGroup() {
    return openMpi().call(() -> new Group(communicator().group()));
  }

  public static int compare(Comm comm1, Comm comm2) {
    int groups = Group.compare(comm1.Group(), comm2.Group());
    return groups == MPI.IDENT && !comm1.equals(comm2) ? MPI.CONGRUENT : groups;
  }

  @Override
  public void free() {
    openMpi().run(this::release);
  }

  public boolean isInter() {
    return false;
  }

  /** {@code MPI.CART}, {@code GRAPH}, {@code DIST_GRAPH} or {@code UNDEFINED}. */
  public int getTopology() {
    return MPI.UNDEFINED;
  }

  public void setInfo(Info info) {
    this.info = info.isNull() ? new Info() : info.dup();
  }

  public Info getInfo() {
    return info.dup();
  }

  public void setName(String name) {
    this.name = name;
  }

  public String getName() {
    return name;
  }

  public static int createKeyval() {
    return Attributes.createKey();
  }

  public static void freeKeyval(int keyval) {
    Attributes.freeKey(keyval);
  }

  public void setAttr(int keyval, Object value) {
    openMpi().run(() -> attributes.set(keyval, value));
  }

  public @Nullable Object getAttr(int keyval) {
    return openMpi().<@Nullable Object>call(() -> attributes.get(keyval));
  }

  public void deleteAttr(int keyval) {
    openMpi().run(() -> attributes.delete(keyval));
  }

  public int Rank() {
    return mpiJava().call(() -> communicator().rank());
  }

  public int Size() {
    return mpiJava().call(() -> communicator().size());
  }

  public Group Group() {
    return mpiJava().call(() -> new Group(communicator().group()));
  }

  public static int Compare(Comm comm1, Comm comm2) {
    return compare(comm1, comm2);
  }

  public void Free() {
    mpiJava().run(this::release);
  }

  public boolean Is_null() {
    return isNull();
  }

  public boolean Test_inter() {
    return isInter();
  }

  public int Topo_test() {
    return getTopology();
  }

  public @Nullable Object Attr_get(int keyval) {
    return mpiJava().<@Nullable Object>call(() -> attributes.get(keyval));
  }

  public void Attr_delete(int keyval) {
    mpiJava().run(() -> attributes.delete(keyval));
  }

  public void Errhandler_set(Errhandler errhandler) {
    setErrhandler(errhandler);
  }

  public Errhandler Errorhandler_get() {
    return mpiJava();
  }

  public void Abort(int errorcode) {
    abort(errorcode);
  }

  private void release() {
    if (equals(MPI.COMM_WORLD) || equals(MPI.COMM_SELF)) {
      throw new MPIException(MPI.ERR_COMM, name + " is predefined, and cannot be freed");
    }
    var _ = communicator();
    bind(null);
  }
}
