package io.turnwise.player;

/** What one match did to a rating. */
public record RatingChange(double before, double after) {}
