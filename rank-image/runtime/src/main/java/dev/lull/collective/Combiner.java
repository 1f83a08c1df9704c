package dev.lull.collective;

import dev.lull.Span;

/** The arithmetic of a reduction. */
public sealed interface Combiner permits Elementwise, Tuples {
  /** Its name, the same on every rank. */
  String name();

  /** The number of elements that belong together, and that no algorithm may split. */
  int width();

  /** Whether it works on this type. */
  boolean accepts(Span.Type type);

  /** Combines two operands, which are in arrays. The result may go in place of either. */
  void combine(Elements left, Elements right, Elements result);
}
