package io.turnwise.platform;

import java.time.Instant;

/**
 * What the platform says of one call to the service.
 *
 * @param id the call's id in logs
 * @param arrivedAt when it reached the gateway, which is when a move is timed
 * @param workUntil when any search has to stop, to leave time for the write
 */
public record Call(String id, Instant arrivedAt, Instant workUntil) {}
