/** What happens after a write or without a request: the stream of changes, the sweep, notices and erasure. */
package io.turnwise.events;
