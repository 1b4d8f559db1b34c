/** Bots for games with hidden information. Each is handed one seat's observation and nothing else. */
package io.turnwise.bots.hidden;
