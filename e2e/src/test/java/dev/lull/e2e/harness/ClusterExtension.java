package dev.lull.e2e.harness;

import dev.lull.e2e.cluster.Cluster;
import dev.lull.e2e.cluster.Release;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/** Installs Lull once a run. JUnit closes a test's namespace and admin, being in its store. */
final class ClusterExtension implements ParameterResolver, TestExecutionExceptionHandler {
  private static final ExtensionContext.Namespace SCOPE =
      ExtensionContext.Namespace.create(ClusterExtension.class);

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
    Class<?> type = parameter.getParameter().getType();
    return type == Namespace.class || type == Admin.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
    // The store remembers a failure too, so a cluster that does not start is tried once.
    Release release =
        test.getRoot()
            .getStore(SCOPE)
            .getOrComputeIfAbsent(
                Release.class, _ -> Release.install(Cluster.pick()), Release.class);
    String name = test.getRequiredTestMethod().getName();
    return test.getStore(SCOPE)
        .getOrComputeIfAbsent(
            parameter.getParameter().getType(),
            type -> type == Admin.class ? new Admin(release) : Namespace.create(release, name));
  }

  @Override
  public void handleTestExecutionException(ExtensionContext test, Throwable failure)
      throws Throwable {
    Namespace namespace = test.getStore(SCOPE).get(Namespace.class, Namespace.class);
    if (namespace != null && !(failure instanceof TestAbortedException)) {
      System.err.println(Diagnostics.of(namespace));
    }
    throw failure;
  }
}
