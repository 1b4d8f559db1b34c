/** What the searches of open games have in common: how they are asked, and how they answer. */
package io.turnwise.bots.engine;
