/** The bot for Barrage: a policy and a value that R-NaD has learnt, and playouts by them from sampled armies. */
package io.turnwise.bots.barrage;
