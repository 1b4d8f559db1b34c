/**
 * Regularised Nash Dynamics, the method of DeepNash (Perolat et al., 2022). Self-play pays for straying from a fixed
 * policy, which makes it converge; that policy is then moved to the result, again and again, towards an equilibrium.
 */
package io.turnwise.bots.hidden.rnad;
