package io.turnwise.training.arena;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Turn;
import io.turnwise.training.engine.EngineProcess;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An outside engine, run by the shell. It reads one JSON line a turn and prints its move on one line. In a hidden game
 * it is told only what its seat knows: no position, and null for the moves that it did not see.
 */
final class ExecPlayer implements Player {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final long GRACE_MILLIS = 30_000;

    private final int millis;
    private final EngineProcess process;

    /** @param position the present one, which {@code moves} lead to from the start */
    record Request(@Nullable String position, List<@Nullable String> moves, List<String> legalMoves, int timeMs) {}

    ExecPlayer(String command, int millis) {
        if (command.isBlank()) {
            throw new IllegalArgumentException("exec: needs a command");
        }
        this.millis = millis;
        process = new EngineProcess(command);
    }

    @Override
    public String move(Knowledge knowledge, long seed) {
        long timeout = GRACE_MILLIS + 10L * millis;
        process.send(json(knowledge).toString());
        return process.read("a move", Deadline.inMillis(timeout))
                .orElseThrow(() -> process.failure("gave no move in " + timeout + " ms"));
    }

    /** The options and the start are told only where they are not the usual ones. */
    private ObjectNode json(Knowledge knowledge) {
        ObjectNode json = JSON.valueToTree(request(knowledge));
        Map<String, Object> options = knowledge.game().settings().changed();
        if (!options.isEmpty()) {
            json.set("options", JSON.valueToTree(options));
        }
        if (knowledge instanceof Line line && line.startPosition() != null) {
            json.put("start", line.startPosition());
        }
        return json;
    }

    private Request request(Knowledge knowledge) {
        if (knowledge instanceof Line line) {
            return new Request(line.position().text(), line.moves(), line.legalMoves(), millis);
        }
        List<Turn> turns = ((Observation) knowledge).view().history();
        return new Request(null, turns.stream().map(Turn::move).toList(), knowledge.legalMoves(), millis);
    }

    @Override
    public void close() {
        process.close();
    }
}
