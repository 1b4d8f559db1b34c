package io.turnwise.training;

/**
 * What a training has achieved.
 *
 * @param figures for programs: its components are the fields that {@code train --json} prints
 * @param summary for people
 */
public record TrainingResult(Record figures, String summary) {}
