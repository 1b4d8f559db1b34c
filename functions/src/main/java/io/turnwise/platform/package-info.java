/** What every other package may use: time, JSON, secrets, the log and refusals. */
package io.turnwise.platform;
