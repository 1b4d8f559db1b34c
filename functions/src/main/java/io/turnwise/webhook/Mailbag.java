package io.turnwise.webhook;

/** The queue between the stream and the {@link Courier}. A letter that it has taken survives a crash. */
@FunctionalInterface
public interface Mailbag {
    void add(Letter letter);
}
