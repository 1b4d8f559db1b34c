/** Exact endgames for Nine Men's Morris and Churr-Purr: how they are solved, stored and looked up. */
package io.turnwise.bots.morris;
