/**
 * The bot for games of two hidden armies: Stratego and Luzhanqi.
 *
 * <p>A {@code PieceTracker} follows each piece through the moves that the seat witnessed. From it come {@code Beliefs}
 * about the enemy's kinds, and {@code PieceValues} for pieces and their secrecy. {@code Expectiminimax} then finds what
 * each move wins or loses nearby, and {@code PotentialField} what it is worth beyond the search's horizon. No step
 * determinizes the enemy army, so the bot never counts on knowing what it has not seen. {@code ArmySampler} does guess
 * whole armies, for Barrage's playouts, but neither side of a {@code SampledMatch} is shown the other's.
 */
package io.turnwise.bots.army;
