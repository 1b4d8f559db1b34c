/** Opponents for every game. This package is the module's whole API; the packages below it are its insides. */
package io.turnwise.bots;
