package org.bregkern.spark;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.apache.spark.sql.Dataset;
import org.bregkern.Constraints;
import org.bregkern.Divergence;
import org.bregkern.Factor;
import org.bregkern.Matrix;
import org.bregkern.Model;
import org.bregkern.Options;
import org.bregkern.Partitions;
import org.bregkern.Solver;
import org.bregkern.Status;

/** The steps from a data set to a learned model. */
final class Fit {
  private Fit() {}

  /** Null constraints ask for the labels. */
  static Solution run(KernelLearner learner, Dataset<?> data, Dataset<?> constraints) {
    Options options = learner.options();
    Points points = Points.of(data, learner);
    DriverBudget budget = new DriverBudget(learner.getMaxDriverBytes(), points.reader().width());
    Supervision supervision = constraints == null ? LabelSample.draw(points, learner, budget)
        : new ConstraintTable(constraints, points, learner.getWeight(), budget);
    Matrix fetched = points.reader().read(supervision.rows());
    boolean standardize = constraints == null && learner.getStandardization();

    try (Factor part = standardize ? Factor.standardize(fetched, options) : Factor.of(fetched);
        Constraints set = new Constraints()) {
      supervision.addTo(set, part, options);
      try (Factor whole = standingForAll(part, points, learner, options);
          Solver solver = new Solver(whole, set, options)) {
        requireUsable(solver.solve(), solver, supervision);
        return Solution.of(solver);
      }
    }
  }

  private static Factor standingForAll(Factor part, Points points, KernelLearner learner, Options options) {
    if (learner.chosenDivergence() == Divergence.LOGDET) {
      points.check();
      return part;
    }
    try (Model preparation = part.model(); Factor summary = Summaries.of(points, preparation.toBytes())) {
      return Partitions.withSummary(part, summary, options);
    }
  }

  private static void requireUsable(Status status, Solver solver, Supervision supervision) {
    if (status == Status.CANCELLED) {
      throw new CancellationException(solver.summary());
    }
    if (status == Status.INFEASIBLE || status == Status.NEEDS_LOWER_RANK) {
      throw new IllegalArgumentException(solver.summary() + " Most to blame: "
          + Arrays.stream(solver.conflicts()).limit(5).mapToObj(supervision::describe).toList());
    }
  }
}
