package io.turnwise.bots.go;

/** Points in the order of their adding, each once. Clearing takes no time. */
final class PointSet {
    private final int[] members = new int[Points.LIMIT];

    /** A point is a member if it has the present generation. */
    private final long[] generations = new long[Points.LIMIT];

    private long generation = 1;
    private int size;

    void clear() {
        generation++;
        size = 0;
    }

    void add(int point) {
        if (!contains(point)) {
            generations[point] = generation;
            members[size++] = point;
        }
    }

    void addIf(int point, boolean wanted) {
        if (wanted) {
            add(point);
        }
    }

    boolean contains(int point) {
        return generations[point] == generation;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return members[index];
    }
}
