package io.turnwise.rules;

/**
 * A place where a piece can stand.
 *
 * @param id its name in move texts
 * @param x its column from the left, counted from 0, as the first player sees the board
 * @param y its row from the bottom, likewise
 */
public record Cell(String id, int x, int y) {}
