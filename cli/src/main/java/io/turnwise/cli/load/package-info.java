/** Benchmarks of the service, as opposed to the bots. All their traffic stays on loopback, and is bounded. */
package io.turnwise.cli.load;
