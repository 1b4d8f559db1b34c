package io.turnwise.rules;

/**
 * Something that a move does to a piece, for a board to report: "Pawn on d9 shot".
 *
 * @param what a past participle in the game's own words, such as {@code shot}, {@code burnt} or {@code promoted}
 * @param piece the {@link Pieces} code of what stood on the cell just before
 * @param becomes the code of what it turns into, or {@link Pieces#NONE} if it leaves the game
 */
public record PieceEvent(String what, int cell, int piece, int becomes) {}
