package io.turnwise.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a list.
 *
 * @param next the position to go on from, or null at the end
 */
public record Page<T>(List<T> items, @Nullable String next) {}
