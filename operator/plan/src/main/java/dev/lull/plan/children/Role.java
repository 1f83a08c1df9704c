package dev.lull.plan.children;

/** The two kinds of pod in a job. */
public enum Role {
  LAUNCHER("launcher", "launcher"),
  WORKER("worker", "ranks");

  private final String label;
  private final String container;

  Role(String label, String container) {
    this.label = label;
    this.container = container;
  }

  /** The value of {@link Labels#ROLE}. */
  public String label() {
    return label;
  }

  /** The name of Lull's own container, the only one by which a pod is judged. */
  public String container() {
    return container;
  }
}
