package dev.lull.collective;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A rank's scratch arrays, kept from one reduction to the next. Overlapping ones make their own.
 */
public final class Workspace {
  /** What an array is borrowed for; one reduction may hold both. */
  enum Use {
    STAGE,
    INCOMING
  }

  private final AtomicReferenceArray<@Nullable Elements> kept =
      new AtomicReferenceArray<>(Use.values().length);

  /** An array with room for elements like these. It may be longer. */
  @SuppressWarnings("EnumOrdinal")
  Elements borrow(Use use, Elements like) {
    Elements array = kept.getAndSet(use.ordinal(), null);
    boolean fits = array != null && array.type() == like.type() && array.count() >= like.count();
    return array != null && fits ? array : Elements.allocate(like.type(), (int) like.count());
  }

  @SuppressWarnings("EnumOrdinal")
  void giveBack(Use use, Elements array) {
    kept.setRelease(use.ordinal(), array);
  }
}
