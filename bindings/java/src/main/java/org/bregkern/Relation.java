package org.bregkern;

/** How a constrained value stands to its bound. */
public enum Relation {
  // In the order of bk_relation, which starts at -1.

  /** The value is no less than the bound. */
  AT_LEAST,
  /** The value is the bound. */
  EQUAL,
  /** The value is no more than the bound. */
  AT_MOST;

  static Relation of(int code) {
    return values()[code + 1];
  }

  int code() {
    return ordinal() - 1;
  }
}
