package org.bregkern;

/**
 * How far a solve has come. The figures may be estimates. K-means reports its rounds and zeros.
 *
 * @param iterations how many have finished
 * @param objective the divergence plus the soft constraints' penalties
 * @param gap the relative duality gap
 * @param violation the largest relative violation of a hard constraint
 */
public record Progress(long iterations, double objective, double gap, double violation) {}
