/** The bot for Dark Turnover: perfect-information Monte Carlo search over determinizations of the fog. */
package io.turnwise.bots.fog;
