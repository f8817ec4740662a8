package org.bregkern;

import java.util.function.BiConsumer;

/** A curved sheet of points, flattened by the kernel of greatest variance that keeps neighbours' distances. */
public final class Unfolding extends Resource {
  private Unfolding(BiConsumer<Call, long[]> maker) {
    super(Call.forHandle(Native::bk_unfolding_free, maker));
  }

  /** Unfolds the rows of {@code points}; 8 neighbours and 2 dimensions are usual. The divergence is not used. */
  public static Unfolding of(Factor points, int neighbors, int dimension, Options options) {
    return new Unfolding(
        (call, out) -> Native.bk_unfold(call.read(points), neighbors, dimension, call.watched(options), out));
  }

  /** How the solve ended. */
  public Status status() {
    return Call.forStatus((call, out) -> Native.bk_unfolding_status(call.read(this), out));
  }

  /** A row of coordinates for each point. Equal points get equal rows. */
  public Factor embedding() {
    return new Factor((call, out) -> Native.bk_unfolding_embedding(call.read(this), out));
  }

  /** The learned kernel's eigenvalues, the largest first. A gap after the first few shows the true dimension. */
  public double[] eigenvalues() {
    int count = Call.forCount((call, out) -> Native.bk_unfolding_eigenvalue_count(call.read(this), out));
    return Call.fill(new double[count], (call, out) -> Native.bk_unfolding_eigenvalues(call.read(this), count, out));
  }

  /** How many pieces the neighbour graph had. More than one were joined by the shortest links. */
  public int pieces() {
    return Call.forCount((call, out) -> Native.bk_unfolding_pieces(call.read(this), out));
  }

  /** The median relative change in the distances between neighbours, in the embedding. */
  public double distortion() {
    return Call.forDouble((call, out) -> Native.bk_unfolding_distortion(call.read(this), out));
  }
}
