package org.bregkern;

/** How the native library words its errors and summaries. */
public final class Messages {
  private Messages() {}

  /** Makes its messages on this thread count rows and elements from 0 (the default) or from 1. */
  public static void countFrom(int first) {
    Call.run(call -> Native.bk_count_messages_from(first));
  }
}
