package io.turnwise.bot;

/** What a bot's move took to find. */
public record SearchStats(long timeMs, long nodes, int depth) {}
