/** Solving the endgames of Nine Men's Morris and Churr-Purr by retrograde analysis. */
package io.turnwise.training.tablebase;
