/**
 * Regularised Nash Dynamics, the method of DeepNash (Perolat et al., 2022). Self-play is penalised by its KL divergence
 * from a fixed policy, which makes it converge; that policy is then moved to the result, again and again, towards an
 * equilibrium. Kuhn and Leduc poker check the learners, as their exploitability can be computed exactly.
 */
package io.turnwise.training.rnad;
