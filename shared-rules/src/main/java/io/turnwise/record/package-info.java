/**
 * The formats in which records come and go, behind {@link io.turnwise.record.RecordFormat}. Each reads into and writes
 * from a {@link io.turnwise.sgf.GameRecord}; only SGF is stored.
 */
package io.turnwise.record;
