package org.bregkern.spark;

import java.util.List;
import org.apache.spark.sql.Row;
import org.bregkern.Constraints;
import org.bregkern.Factor;
import org.bregkern.Options;

/** What the driver fetches: a few rows, and what is known about them. */
interface Supervision {
  /** Each starts with its key and its vector. */
  List<Row> rows();

  /** Adds the constraints on {@code factor}, which has a row for each of {@link #rows()}. */
  void addTo(Constraints constraints, Factor factor, Options options);

  /** A constraint in the user's terms. */
  String describe(int constraint);
}
