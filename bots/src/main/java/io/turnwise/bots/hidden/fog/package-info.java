/** The bot for Dark Turnover. */
package io.turnwise.bots.hidden.fog;
