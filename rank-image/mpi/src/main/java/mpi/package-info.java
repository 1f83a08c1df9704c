/**
 * The Java APIs of Open MPI and of mpiJava 1.2, as one thin layer on {@link dev.lull}. Names that
 * start with a small letter are Open MPI's, and those with a capital are mpiJava's.
 */
@NullMarked
package mpi;

import org.jspecify.annotations.NullMarked;
