package io.turnwise.rules;

import org.jspecify.annotations.Nullable;

/**
 * What a player who chooses a piece is told about its kind.
 *
 * @param name the kind as people write it: "Heaven's vengeance"
 * @param text how it moves and what else it does, in plain sentences
 * @param becomes its promotion, as {@link Description#pieces()} names it; null if it never promotes
 */
public record PieceGuide(String name, String text, @Nullable String becomes) {}
