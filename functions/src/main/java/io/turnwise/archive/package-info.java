/** Moves a whole site out of one store and into another. */
package io.turnwise.archive;
