package io.turnwise.bots.go;

/** A policy, and its playouts' part made into tables. */
record Policies(Policy tree, PlayoutWeights playouts) {
    Policies(Policy policy) {
        this(policy, new PlayoutWeights(policy));
    }
}
