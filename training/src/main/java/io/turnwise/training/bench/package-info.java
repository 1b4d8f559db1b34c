/** The bots' benchmarks: speed, punctuality and the ratings of the levels. */
package io.turnwise.training.bench;
