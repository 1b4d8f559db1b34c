/**
 * The bot for games of two hidden armies: Stratego and Luzhanqi.
 *
 * <p>A {@code Ledger} follows each piece through the moves that the seat witnessed. From it come {@code Beliefs} about
 * the enemy's kinds and {@code Prices} for pieces and secrets. {@code Search} then finds what each move wins or loses
 * nearby, and {@code Plans} what it is worth beyond the search's horizon. No step guesses a whole enemy army, so the
 * bot never counts on knowing what it has not seen.
 */
package io.turnwise.bots.hidden.army;
