/** Challenges: invitations that become matches. */
package io.turnwise.lobby;
