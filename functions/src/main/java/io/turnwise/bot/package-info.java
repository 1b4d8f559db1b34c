/** Runs the bots for a request, on their own seat's knowledge and within the caller's budget. */
package io.turnwise.bot;
