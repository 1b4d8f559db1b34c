package io.turnwise.training.go;

import java.util.SortedMap;
import java.util.TreeMap;

/** The features that are common enough to learn, each with a weight that Adagrad moves. */
final class FeatureTable {
    static final int ABSENT = -1;

    private static final int SLOTS = 1 << 21;
    private static final int COUNTERS = 1 << 26;

    /** Larger patterns are counted only around one that has been seen this often, which spares most counters. */
    private static final int SIGHTINGS_TO_GROW = 3;

    private static final float LEARNING_RATE = 0.2f;
    private static final float FIRST_SQUARED_GRADIENT = 0.5f;

    private final int minSightings;

    /** Keys that collide share a counter, which lets in a few rare features and does no other harm. */
    private final byte[] sightings = new byte[COUNTERS];

    private final int[] keys = new int[SLOTS];
    private final float[] weights = new float[SLOTS];
    private final float[] squaredGradients = new float[SLOTS];
    private int size;

    FeatureTable(int minSightings) {
        this.minSightings = Math.min(minSightings, Byte.MAX_VALUE);
    }

    /** Counts a feature of a move that was played, and tells whether it has been seen often enough to build on. */
    boolean sight(int key) {
        int counter = key & (COUNTERS - 1);
        if (sightings[counter] < Byte.MAX_VALUE) {
            sightings[counter]++;
        }
        if (sightings[counter] >= minSightings && size < SLOTS / 2 && keys[probe(key)] == 0) {
            keys[probe(key)] = key;
            size++;
        }
        return sightings[counter] >= Math.min(SIGHTINGS_TO_GROW, minSightings);
    }

    int slot(int key) {
        int slot = probe(key);
        return keys[slot] == 0 ? ABSENT : slot;
    }

    float weight(int slot) {
        return weights[slot];
    }

    void ascend(int slot, float gradient) {
        squaredGradients[slot] += gradient * gradient;
        weights[slot] += LEARNING_RATE * gradient / (float) Math.sqrt(FIRST_SQUARED_GRADIENT + squaredGradients[slot]);
    }

    SortedMap<Integer, Float> weights() {
        var all = new TreeMap<Integer, Float>();
        for (int slot = 0; slot < SLOTS; slot++) {
            if (keys[slot] != 0) {
                all.put(keys[slot], weights[slot]);
            }
        }
        return all;
    }

    private int probe(int key) {
        int slot = key & (SLOTS - 1);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }
}
