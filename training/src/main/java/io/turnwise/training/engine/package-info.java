/** Outside engines, run as child processes: for the arena, and for {@code connect}. */
package io.turnwise.training.engine;
