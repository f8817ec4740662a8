package org.bregkern;

import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** The scope of a native call. Whatever it turns into an address stays alive and locked until the call ends. */
final class Call {
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();
  private final List<Buffer> borrowed = new ArrayList<>();

  private Call() {}

  static void run(Consumer<Call> body) {
    NativeLibrary.load();
    Call call = new Call();
    try {
      body.accept(call);
    } finally {
      call.cleanUps.forEach(Runnable::run);
    }
  }

  /** Returns {@code out} after the body has filled it. */
  static <T> T fill(T out, BiConsumer<Call, T> body) {
    run(call -> body.accept(call, out));
    return out;
  }

  static long forLong(BiConsumer<Call, long[]> body) {
    return fill(new long[1], body)[0];
  }

  /** For counts of rows, columns and constraints, which the library keeps within an int. */
  static int forCount(BiConsumer<Call, long[]> body) {
    return Math.toIntExact(forLong(body));
  }

  static int[] forInts(int count, BiConsumer<Call, long[]> body) {
    return Arguments.narrow(fill(new long[count], body));
  }

  static double forDouble(BiConsumer<Call, double[]> body) {
    return fill(new double[1], body)[0];
  }

  static String forText(BiConsumer<Call, String[]> body) {
    return fill(new String[1], body)[0];
  }

  static Status forStatus(BiConsumer<Call, int[]> body) {
    return Status.values()[fill(new int[1], body)[0]];
  }

  /** The new object keeps the buffers that the body borrowed or shared. */
  static Handle forHandle(LongConsumer free, BiConsumer<Call, long[]> body) {
    long[] address = new long[1];
    try {
      return fill(new Handle[1], (call, out) -> {
        body.accept(call, address);
        out[0] = new Handle(address[0], free, List.copyOf(call.borrowed));
      })[0];
    } catch (RuntimeException | Error error) {
      if (address[0] != 0) { // A listener threw, and the library took that as a cancellation with a result.
        free.accept(address[0]);
      }
      throw error;
    }
  }

  /** Takes no lock, for what the library allows beside any other call. */
  long retain(Resource resource) {
    Objects.requireNonNull(resource, "a bregkern object is null");
    Handle.Allocation allocation = resource.handle.retain(resource.getClass().getSimpleName());
    cleanUps.push(allocation::release);
    return allocation.address;
  }

  long read(Resource resource) {
    long address = retain(resource);
    hold(resource.handle.lock.readLock());
    return address;
  }

  long readOrNone(Resource resource) {
    return resource == null ? 0 : read(resource);
  }

  long write(Resource resource) {
    long address = retain(resource);
    if (resource.handle.lock.isWriteLockedByCurrentThread()) {
      throw new IllegalStateException("a progress listener may not change what is being solved");
    }
    hold(resource.handle.lock.writeLock());
    return address;
  }

  void borrow(Buffer buffer) {
    borrowed.add(buffer);
  }

  /** Reads a resource whose borrowed memory the new object will point into. */
  long share(Resource resource) {
    long address = read(resource);
    borrowed.addAll(resource.handle.borrowed());
    return address;
  }

  /** Options with no callback, as a call that pins an array needs. */
  long quiet(Options options) {
    return applied(options, Native::bk_options_create);
  }

  /** The native options that {@code maker} gives, with these settings on top. */
  long applied(Options options, Consumer<long[]> maker) {
    long[] address = new long[1];
    maker.accept(address);
    cleanUps.push(() -> Native.bk_options_free(address[0]));
    Objects.requireNonNull(options, "options is null").applyTo(address[0]);
    return address[0];
  }

  /** Options that report progress and notice an interrupt. */
  long watched(Options options) {
    long address = quiet(options);
    Native.bk_options_set_progress(address);
    listen(options.listener());
    return address;
  }

  void listen(ProgressListener listener) {
    ProgressListener outer = Callbacks.replaceListener(listener);
    cleanUps.push(() -> Callbacks.replaceListener(outer));
  }

  private void hold(Lock lock) {
    lock.lock();
    cleanUps.push(lock::unlock);
  }
}
