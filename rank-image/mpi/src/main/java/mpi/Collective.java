package mpi;

/** A collective call with its arguments, which can be run or started. */
interface Collective {
  void run();

  Pending start();

  /** One that has only a blocking form, since objects take several steps. */
  static Collective onObjects(Runnable steps) {
    return new Collective() {
      @Override
      public void run() {
        steps.run();
      }

      @Override
      public Pending start() {
        throw new MPIException(
            MPI.ERR_TYPE, "MPI.OBJECT cannot be used in a non-blocking collective");
      }
    };
  }
}
