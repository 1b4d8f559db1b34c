package io.turnwise.training.engine;

import org.jspecify.annotations.Nullable;

/** An outside engine would not start, ended, fell silent or broke its protocol. The message names it. */
public final class EngineException extends IllegalStateException {
    EngineException(String command, String problem, @Nullable Throwable cause) {
        super("'" + command + "' " + problem, cause);
    }
}
