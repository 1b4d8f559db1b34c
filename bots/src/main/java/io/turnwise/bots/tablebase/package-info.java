/** Endgame tablebases for Nine Men's Morris and Churr-Purr: how they are indexed, stored and probed. */
package io.turnwise.bots.tablebase;
