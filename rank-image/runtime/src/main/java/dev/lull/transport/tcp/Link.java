package dev.lull.transport.tcp;

import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;

import dev.lull.transport.Frame;
import dev.lull.transport.Transport;
import dev.lull.transport.WaitPoint;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;

/** An established connection to one peer, used in both directions. */
final class Link {
  /** A buffer that all of a rank's links share, for one read or one write at a time. */
  record Staging(ByteBuffer buffer, MemorySegment memory) {
    static Staging allocate() {
      ByteBuffer buffer = ByteBuffer.allocateDirect(Frame.BYTES + Frame.MAX_LENGTH);
      return new Staging(buffer, MemorySegment.ofBuffer(buffer));
    }
  }

  final int peer;
  private final SocketChannel channel;
  private final SelectionKey key;
  private final FrameParser parser;

  /** The end of a frame that the socket had no room for. */
  private ByteBuffer backlog = ByteBuffer.allocate(0);

  private boolean written;

  Link(int peer, SocketChannel channel, WaitPoint waitPoint, Consumer<Link> onReady)
      throws IOException {
    this.peer = peer;
    this.channel = channel;
    parser = new FrameParser(peer);
    key = waitPoint.register(channel, OP_READ, () -> onReady.accept(this));
  }

  /** Writes one frame. The link must have no backlog. */
  void write(Frame frame, MemorySegment payload, long offset, Staging staging) throws IOException {
    written = true;
    frame.write(staging.memory(), 0);
    MemorySegment.copy(payload, offset, staging.memory(), Frame.BYTES, frame.length);
    ByteBuffer bytes = staging.buffer().clear().limit(Frame.BYTES + frame.length);
    channel.write(bytes);
    if (bytes.hasRemaining()) {
      if (backlog.capacity() == 0) {
        backlog = ByteBuffer.allocateDirect(bytes.capacity());
      }
      backlog.clear().put(bytes).flip();
      key.interestOps(OP_READ | OP_WRITE);
    }
  }

  boolean hasBacklog() {
    return backlog.hasRemaining();
  }

  /** Writes what it can of the backlog, and says whether that was anything. */
  boolean flush() throws IOException {
    if (!hasBacklog() || channel.write(backlog) == 0) {
      return false;
    }
    if (!hasBacklog()) {
      key.interestOps(OP_READ);
    }
    return true;
  }

  /** Reads once, and says whether anything came. */
  boolean read(Staging staging, Transport.Receiver receiver) throws IOException {
    int count = channel.read(staging.buffer().clear());
    if (count < 0) {
      throw new EOFException("it closed its connection");
    }
    parser.feed(staging.memory(), count, receiver);
    return count > 0;
  }

  /** Gives up writing. What the peer sent before it hung up can still be read. */
  void dropBacklog() {
    backlog.limit(0);
    key.interestOps(OP_READ);
  }

  /** Whether any frame has passed, so that dropping the link could lose one. */
  boolean used() {
    return written || parser.hasDelivered();
  }

  void close() {
    // A registered socket is really closed only by the next select, and the peer waits for its end.
    WaitPoint.discard(channel::shutdownOutput);
    WaitPoint.discard(channel);
  }
}
