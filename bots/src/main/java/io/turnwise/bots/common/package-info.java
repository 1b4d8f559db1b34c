/** What the bots share: how an open game's engine is asked and answers, levels, and the trained files. */
package io.turnwise.bots.common;
