package io.turnwise.search;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;

/** What a bot's move took to find. */
public record Thought(long timeMs, long nodes, int depth) {
    public ObjectNode show() {
        return Json.object().put("timeMs", timeMs).put("nodes", nodes).put("depth", depth);
    }
}
