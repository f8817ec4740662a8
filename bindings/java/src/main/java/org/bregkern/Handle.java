package org.bregkern;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.LongConsumer;

/** A native object. It is freed once its owner has let go and no call is using it. */
final class Handle {
  private static final Cleaner CLEANER = Cleaner.create();

  final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();

  private final Allocation allocation;
  private final Cleaner.Cleanable ownership;
  private volatile boolean closed;

  /** {@code borrowed} holds the buffers that the native object may point into. */
  Handle(long address, LongConsumer free, List<Buffer> borrowed) {
    allocation = new Allocation(address, free, borrowed);
    ownership = CLEANER.register(this, allocation::release);
  }

  /** The allocation, which the caller must release. */
  Allocation retain(String name) {
    try {
      if (closed || allocation.users.getAndUpdate(count -> count == 0 ? 0 : count + 1) == 0) {
        throw new IllegalStateException("this " + name + " is closed");
      }
      return allocation;
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  List<Buffer> borrowed() {
    return allocation.borrowed;
  }

  void close() {
    closed = true;
    ownership.clean();
  }

  /** The part that the cleaner may hold without keeping the handle alive. */
  static final class Allocation {
    final long address;

    private volatile List<Buffer> borrowed;
    private final LongConsumer free;
    private final AtomicInteger users = new AtomicInteger(1);

    private Allocation(long address, LongConsumer free, List<Buffer> borrowed) {
      this.address = address;
      this.free = free;
      this.borrowed = borrowed;
    }

    void release() {
      if (users.decrementAndGet() == 0) {
        free.accept(address);
        borrowed = List.of();
      }
    }
  }
}
