package org.bregkern;

/** Checks what the C API cannot see, and converts to its types. */
final class Arguments {
  /** Some virtual machines keep a few words of an array's greatest length for themselves. */
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private Arguments() {}

  static void requireLength(String name, int length, int expected) {
    if (length != expected) {
      throw new IllegalArgumentException(name + " has " + length + " elements, but it must have " + expected);
    }
  }

  /** How many pairs of rows there are. */
  static int pairCount(int[] i, int[] j) {
    requireLength("j", j.length, i.length);
    return i.length;
  }

  static void requireLengthOrNull(String name, double[] values, int expected) {
    if (values != null) {
      requireLength(name, values.length, expected);
    }
  }

  static int arrayLength(long length) {
    if (length > MAX_ARRAY_LENGTH) {
      throw new IllegalArgumentException(
          "this needs an array of " + length + " elements, but Java's limit is " + MAX_ARRAY_LENGTH);
    }
    return (int) length;
  }

  static int[] narrow(long[] values) {
    int[] narrow = new int[values.length];
    for (int at = 0; at < narrow.length; at++) {
      narrow[at] = Math.toIntExact(values[at]);
    }
    return narrow;
  }

  static int[] flags(String name, boolean[] values, int expected) {
    requireLength(name, values.length, expected);
    int[] flags = new int[expected];
    for (int at = 0; at < expected; at++) {
      flags[at] = values[at] ? 1 : 0;
    }
    return flags;
  }

  static int[] codes(Relation[] relations, int expected) {
    requireLength("relations", relations.length, expected);
    int[] codes = new int[expected];
    for (int at = 0; at < expected; at++) {
      if (relations[at] == null) {
        throw new NullPointerException("relations[" + at + "] is null");
      }
      codes[at] = relations[at].code();
    }
    return codes;
  }
}
